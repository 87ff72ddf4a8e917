import { readFileSync } from "node:fs";

export const misses = [];

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
export const median = (values) => percentile(values, 0.5);
export const figure = (value) => String(Number(value.toPrecision(value < 1 ? 2 : 3)));

export async function milliseconds(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** Medians of several measurements, taken in turns so that a change in the machine's load hits them alike. */
export async function sideBySide(rounds, measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure(round));
  }
  return samples.map(median);
}

/** `VmRSS` is the present and `VmHWM` the peak. */
export function megabytes(pid, field) {
  return readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`${field}:\\s+(\\d+)`))[1] / 1024;
}

export function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log(["", line(headings), line(headings.map(() => "---")), ...rows.map(line)].join("\n"));
}

/** Rows of what was measured, its figure, and the most that it may be. */
export function targets(rows) {
  table(["Measure", "Figure", "Limit"], rows);
  misses.push(...rows.filter(([, value, limit]) => !(value <= limit)).map(([name]) => name));
}

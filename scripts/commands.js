// Running other programs from the packaging scripts.
import { spawnSync } from "node:child_process";

function spawn(program, parameters, options) {
  const { status, error, stdout } = spawnSync(program, parameters, { encoding: "utf8", ...options });
  if (status !== 0) throw new Error(`"${[program, ...parameters].join(" ")}" failed`, { cause: error });
  return stdout;
}

export function run(program, parameters, environment = {}) {
  spawn(program, parameters, { stdio: "inherit", env: { ...process.env, ...environment } });
}

export function output(program, parameters) {
  return spawn(program, parameters, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity }).trim();
}

/** Cargo's description of every package that the workspace uses on these targets. */
export function cargoPackages(targets) {
  const platforms = targets.flatMap((target) => ["--filter-platform", target]);
  return JSON.parse(output("cargo", ["metadata", "--locked", "--format-version", "1", ...platforms])).packages;
}

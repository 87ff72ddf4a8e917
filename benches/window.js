// The real window beside an empty Tauri window.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BUILT } from "../tests/support/processes.js";
import { Desktop } from "../tests/support/window.js";
import { megabytes, sideBySide, targets } from "./measure.js";

const FIRST_PAINT = `new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) arguments[0](performance.timeOrigin + paint.startTime);
}).observe({ type: "paint", buffered: true })`;

export async function window({ folder, small, manyGames }) {
  const desktop = await new Desktop().start(folder);
  const [app, empty, launcher, note] = [
    desktop.binary,
    resolve(BUILT, "examples/empty"),
    join(folder, "launch"),
    join(folder, "started"),
  ];
  desktop.binary = launcher;

  // The clock starts as the program does, so that the driver's own start-up flatters neither side.
  const launched = async (binary, { data }, action) => {
    const script = `#!/bin/bash\nexport XDG_DATA_HOME='${dirname(data)}'\necho $$ $EPOCHREALTIME > '${note}'\nexec '${binary}'\n`;
    writeFileSync(launcher, script, { mode: 0o755 });
    await desktop.launch();
    await desktop.find("//h1");
    const [pid, seconds] = readFileSync(note, "utf8").split(" ").map(Number);
    return action(pid, seconds * 1000).finally(() => desktop.quit());
  };
  const untilPainted = async (_, startedAt) => (await desktop.execute(FIRST_PAINT)) - startedAt;
  const peakMemory = async (pid) => megabytes(pid, "VmHWM");
  const peakWhileSearching = async (pid) => {
    // Many searches of two sizes, since an allocator may keep what each one frees.
    for (let round = 0; round < 40; round++) {
      await desktop.invoke("start_game", { game: { type: "practice", strength: 10, army: "black" }, replace: true });
      const { game } = await desktop.invoke("computer_move");
      if (game.plies !== 1) throw new Error("the computer did not move");
      if (typeof (await desktop.invoke("hint")) !== "string") throw new Error("no hint was given");
    }
    return peakMemory(pid);
  };

  try {
    const runs = [
      [empty, small],
      [app, small],
      [app, manyGames],
    ];
    const [bare, few, many] = await sideBySide(
      15,
      runs.map(
        ([binary, given]) =>
          () =>
            launched(binary, given, untilPainted),
      ),
    );
    const extra = (await launched(app, small, peakWhileSearching)) - (await launched(empty, small, peakMemory));
    targets([
      [
        `Launch to the home screen (${Math.round(few)} ms) over an empty Tauri window (${Math.round(bare)} ms)`,
        few / bare,
        1.25,
      ],
      ["Launch with 10,000 games over ten", many / few, 1.2],
      ["The backend's peak memory at full strength over an empty Tauri app's, MB", extra, 48],
    ]);
  } finally {
    desktop.stop();
  }
}

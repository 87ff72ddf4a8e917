// Every call of the command line.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "../tests/support/processes.js";
import { gameInPlay } from "./cases.js";
import { milliseconds, sideBySide, table } from "./measure.js";

export async function commandLine({ folder, small, large }) {
  const run = (parameters, input) =>
    milliseconds(() => execFileSync(join(BUILT, "luzhanqi-cli"), parameters, { input }));
  const games = [small, large].map(gameInPlay);
  const rows = [];
  for (const command of ["isready", "go perft 4", "go nodes 100000", "setoption name Level value Expert\ngo"]) {
    const times = await sideBySide(
      9,
      games.map(
        ({ start, moves }) =>
          () =>
            run(["uci"], `position fen ${start} moves ${moves}\n${command}\n`),
      ),
    );
    rows.push([`\`uci\`: \`position\`, \`${command.replace("\n", "`, `")}\``, ...times]);
  }
  const files = [0, 35_000].map((remarks) => {
    const path = join(folder, `formation-${remarks}.txt`);
    writeFileSync(path, `${"A remark about a formation.\n".repeat(remarks)}MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX\n`);
    return path;
  });
  rows.push([
    "`formation`, on one line and on a megabyte",
    ...(await sideBySide(
      9,
      files.map((path) => () => run(["formation", path])),
    )),
  ]);
  table(["`luzhanqi-cli`, from launch to exit", "Small, ms", "Large, ms"], rows);
}

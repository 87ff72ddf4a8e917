// Chooses the NDK for an Android build.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Older ones align the app for 4 KB memory pages. It would not load on a phone with 16 KB, and Play refuses it. */
const OLDEST = 28;

/** The folder in `NDK_HOME`, or else the SDK's newest NDK. */
export function chooseNdk({ NDK_HOME, ANDROID_HOME }) {
  const folder = NDK_HOME || installedIn(ANDROID_HOME).at(-1);
  if (!folder) throw new Error(`Install NDK ${OLDEST} or later in ANDROID_HOME, or name its folder in NDK_HOME`);
  const release = releaseOf(folder);
  if (release === undefined) throw new Error(`${folder} is not an NDK`);
  if (release < OLDEST) throw new Error(`${folder} is NDK ${release}, and the app needs ${OLDEST} or later`);
  return folder;
}

/** Oldest first. */
function installedIn(sdk) {
  if (!sdk || !existsSync(join(sdk, "ndk"))) return [];
  return readdirSync(join(sdk, "ndk"))
    .map((name) => join(sdk, "ndk", name))
    .filter((folder) => releaseOf(folder) !== undefined)
    .sort((a, b) => releaseOf(a) - releaseOf(b) || a.localeCompare(b));
}

function releaseOf(folder) {
  const properties = join(folder, "source.properties");
  if (!existsSync(properties)) return undefined;
  const revision = readFileSync(properties, "utf8").match(/^Pkg\.Revision\s*=\s*(\d+)/m);
  return revision ? Number(revision[1]) : undefined;
}

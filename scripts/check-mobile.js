// Lints the app as Android and iOS compile it, on a machine with neither SDK.
import { delimiter } from "node:path";
import { cargoPackages, output, run } from "./commands.js";

/** Of Android's four processors, one with 64 bits and one with 32. */
const TARGETS = ["aarch64-linux-android", "armv7-linux-androideabi", "aarch64-apple-ios"];
/** Their build scripts need the SDK's C compiler. Clippy links nothing, so they can be skipped. */
const COMPILING_C = ["ring", "objc2-exception-helper"];

process.env.PATH = output("scripts/cross-toolchain", TARGETS) + delimiter + process.env.PATH;

const libraries = cargoPackages(TARGETS).filter(({ name }) => COMPILING_C.includes(name));
// One at a time: a plugin's build script copies files into its own source folder, where two Android targets collide.
for (const target of TARGETS) {
  const skipped = libraries.map(({ links }) => `--config=target.${target}.${links}.rustc-link-lib=[]`);
  // Without the default feature the screens are not embedded, so they need not be built.
  const options = ["--locked", "--ignore-rust-version", "--lib", "--no-default-features"];
  run("cargo", ["clippy", ...options, `--target=${target}`, ...skipped, "--", "-D", "warnings"]);
}

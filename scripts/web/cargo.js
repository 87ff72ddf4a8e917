import { delimiter } from "node:path";
import { output, run } from "../commands.js";

// Browsers run `memory.copy` as a call, which is slow for the few hundred bytes that a search copies at each node.
const RUSTFLAGS = "-C target-feature=+simd128 -C llvm-args=--max-store-memcpy=24";

export const TARGET = "wasm32-unknown-unknown";

/** Runs a Cargo command on the browser's host, installing Rust's library for it if that is missing. */
export function cargoForBrowser(command, ...options) {
  run(
    "cargo",
    [command, "--locked", "--ignore-rust-version", "--package=luzhanqi-web", `--target=${TARGET}`, ...options],
    {
      PATH: output("scripts/cross-toolchain", [TARGET]) + delimiter + process.env.PATH,
      CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: RUSTFLAGS,
    },
  );
}

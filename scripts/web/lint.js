// The browser's host compiles for no other target, so the workspace's clippy sees none of it.
import { cargoForBrowser } from "./cargo.js";

cargoForBrowser("clippy", "--", "-D", "warnings");

// Installs what a job needs beyond Rust and Node: "run", "web", "test", "bench" or "emulate". It runs before `npm ci` has,
// so it uses Node's own modules only.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";

const succeeds = (command) => spawnSync(command, { shell: true, stdio: "ignore" }).status === 0;

/** A Debian package, and the command that succeeds when it or its equal is there. */
const COMPILER = ["build-essential", "command -v cc"];
const TO_RUN = [
  COMPILER,
  ["pkg-config", "command -v pkg-config"],
  ["libwebkit2gtk-4.1-dev", "pkg-config --exists webkit2gtk-4.1"],
];
const TO_TEST = [
  ["webkit2gtk-driver", "command -v WebKitWebDriver"],
  ["xvfb", "command -v xvfb-run"],
  ["xauth", "command -v xauth"],
  ["chromium", 'test -n "$CHROMIUM" || command -v chromium || command -v chromium-browser || command -v google-chrome'],
  ["postgresql", "ls /usr/lib/postgresql/*/bin/initdb || command -v initdb"],
];
const NEEDS = {
  run: TO_RUN,
  web: [COMPILER],
  test: [...TO_RUN, ...TO_TEST],
  bench: [...TO_RUN, ...TO_TEST, ["sqlite3", "command -v sqlite3"]],
  emulate: [
    ["qemu-user", "command -v qemu-aarch64"],
    ["gcc-aarch64-linux-gnu", "command -v aarch64-linux-gnu-gcc"],
    ["libc6-dev-arm64-cross", "test -e /usr/aarch64-linux-gnu/lib/libc.so"],
  ],
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command) {
  console.log(`> ${command}`);
  if (spawnSync(command, { shell: true, stdio: "inherit" }).status !== 0) fail(`Set-up stopped: "${command}" failed.`);
}

function installSystemPackages(needs) {
  const missing = needs.filter(([, check]) => !succeeds(check)).map(([name]) => name);
  if (missing.length === 0) return;
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (!/^ID(_LIKE)?=.*\b(debian|ubuntu)\b/m.test(release)) {
    fail(`Install your system's equivalents of these Debian packages, then try again: ${missing.join(" ")}`);
  }
  console.log(`Installing missing system packages: ${missing.join(" ")}`);
  const asRoot = process.getuid() === 0 ? "" : "sudo ";
  run(`${asRoot}apt-get update -qq`);
  run(
    `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing.join(" ")}`,
  );
}

const job = process.argv[2];
if (!succeeds("cargo --version")) fail("Rust is missing: install it from https://rustup.rs and try again.");
if (process.platform === "linux") {
  installSystemPackages(NEEDS[job]);
} else if (!["run", "web"].includes(job)) {
  fail("The whole suite needs Linux, for WebKitWebDriver and Xvfb. `cargo test` runs the backend's tests anywhere.");
} else if (process.platform === "darwin" && !succeeds("xcode-select -p")) {
  fail("Xcode's command-line tools are missing: run `xcode-select --install` and try again.");
}

const installed = "node_modules/.package-lock.json";
const isStale = !existsSync(installed) || statSync(installed).mtimeMs < statSync("package-lock.json").mtimeMs;
if (isStale && job !== "emulate") run("npm ci");

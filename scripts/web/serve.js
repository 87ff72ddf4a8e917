// `npm run web`: serves the built web app with a leaderboard, on loopback or with `--lan` on the local network.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { renderANSI } from "uqr";

const BUILT = process.env.CARGO_TARGET_DIR ?? "target";
const DATA = join(BUILT, "web-data");
/** Home routers' addresses first, as the others are often a container's or a VPN's. */
const PRIVATE_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

// A browser keeps games by address, so the port must not change from one run to the next.
const { values: options } = parseArgs({
  options: { lan: { type: "boolean" }, address: { type: "string" }, port: { type: "string", default: "8080" } },
});

function localAddress() {
  const addresses = Object.values(networkInterfaces()).flatMap((found) => found.map(({ address }) => address));
  const [address] = PRIVATE_NETWORKS.flatMap((network) => addresses.filter((address) => network.test(address)));
  if (address) return address;
  console.error("This computer is on no local network. Join the phone's Wi-Fi, or name its address with --address.");
  process.exit(1);
}

const listen = `${options.address ?? (options.lan ? localAddress() : "127.0.0.1")}:${options.port}`;
mkdirSync(DATA, { recursive: true });
const server = spawn(
  join(BUILT, "debug/luzhanqi-server"),
  ["--listen", listen, "--web", join(BUILT, "web"), "--database", join(DATA, "luzhanqi.db")],
  { stdio: ["ignore", "pipe", "inherit"] },
);
process.on("SIGTERM", () => server.kill());

createInterface({ input: server.stdout }).once("line", (line) => {
  const [url] = line.match(/http:\S+/);
  if (options.lan) console.log(`${renderANSI(url, { border: 2 })}\nScan this with a phone on the same Wi-Fi.`);
  console.log(`Luzhanqi is at ${url}`);
});
[process.exitCode] = await once(server, "exit");

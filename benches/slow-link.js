// A phone's link as a TCP proxy. DevTools' throttling would miss what workers load, and the cost of connecting.
import { once } from "node:events";
import { connect, createServer } from "node:net";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1460;

/** All connections share the bandwidth, a packet each in turn. */
export async function slowLink(target) {
  const waiting = new Map();
  let allowance = 0;
  let lastTick = performance.now();

  const tick = setInterval(() => {
    const now = performance.now();
    allowance = waiting.size > 0 ? allowance + (now - lastTick) * BYTES_PER_MS : 0;
    lastTick = now;
    for (const [client, bytes] of waiting) {
      if (allowance <= 0) break;
      const packet = bytes.subarray(0, PACKET_BYTES);
      allowance -= packet.length;
      setTimeout(() => client.write(packet), ROUND_TRIP_MS / 2);
      // To the back of the line.
      waiting.delete(client);
      if (bytes.length > PACKET_BYTES) waiting.set(client, bytes.subarray(PACKET_BYTES));
    }
  }, 4);

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect(new URL(target).port, "127.0.0.1");
    const connectedAt = performance.now() + ROUND_TRIP_MS;
    client.on("data", (bytes) => {
      setTimeout(() => server.write(bytes), Math.max(connectedAt - performance.now(), 0) + ROUND_TRIP_MS / 2);
    });
    server.on("data", (bytes) => waiting.set(client, Buffer.concat([waiting.get(client) ?? Buffer.alloc(0), bytes])));
    client.on("close", () => {
      waiting.delete(client);
      server.destroy();
    });
    for (const socket of [client, server]) socket.on("error", () => client.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const close = () => {
    clearInterval(tick);
    proxy.close();
  };
  return { url: `http://127.0.0.1:${proxy.address().port}/`, close };
}

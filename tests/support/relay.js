// Stands between the app and a real server, to make the link or the server misbehave.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export class Relay {
  /** Every request so far, as `{ route, token, body }`. */
  requests = [];
  /** May delay a request, and may answer it with `[status, body]` in the server's place. */
  intercept = () => undefined;

  /** Whether the server's answer to a request is lost on the way back. */
  losesAnswer = () => false;

  async start(target) {
    this.target = target;
    this.server = createServer((request, response) => this.pass(request, response).catch(() => response.destroy()));
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  async pass(request, response) {
    const { method, url, headers } = request;
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (method === "OPTIONS") {
      const allowed = {
        "Access-Control-Allow-Headers": "Authorization, Content-Type",
        "Access-Control-Allow-Methods": "*",
      };
      return response.writeHead(204, allowed).end();
    }
    const body = (await text(request)) || undefined;
    const seen = {
      route: `${method} ${url.split("?")[0]}`,
      token: headers.authorization,
      body: body && JSON.parse(body),
    };
    this.requests.push(seen);
    const made = await this.intercept(seen);
    if (made) return response.writeHead(made[0]).end(JSON.stringify(made[1]));
    const forwarded = { "Content-Type": "application/json", ...(seen.token && { Authorization: seen.token }) };
    const answer = await fetch(this.target + url, { method, headers: forwarded, body });
    if (this.losesAnswer(seen)) return response.destroy();
    return response.writeHead(answer.status).end(await answer.text());
  }

  count(route) {
    return this.requests.filter((request) => request.route === route).length;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

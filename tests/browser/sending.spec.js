// Wins and sign-outs on their way to servers that are new, restored, slow, down or of another version.
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, NATIVE_ONLY, test } from "../support/fixtures.js";
import { scratchFolder, winRanked } from "../support/processes.js";

const RELEASE_1 = "tests/fixtures/release-1";
const PASSWORD = "correct horse";
const WINS = "POST /v1/wins";
const SIGNED_OUT = [401, { error: { type: "signedOut" }, message: "" }];

const signUp = (backend, name = "Dara") => backend.invoke("sign_in", { name, password: PASSWORD, create: true });
const sendAll = (backend) => expect.poll(() => backend.invoke("send_wins")).toBe(0);
const pointsOn = async (backend, period = "allTime") =>
  (await backend.invoke("leaderboard", { period, page: 0 })).board.own?.points ?? 0;
const refusalOf = (answer) => answer.catch((error) => error.cause.type);

async function winSeveral(backend, count) {
  for (let game = 0; game < count; game++) await winRanked(backend, 2000);
}

function replace(folder, source) {
  rmSync(folder, { recursive: true });
  if (source) cpSync(source, folder, { recursive: true });
  else mkdirSync(folder);
}

test(
  "the first release's waiting wins count on its own database, and all its wins on a new one",
  NATIVE_ONLY,
  async ({ backend, link }) => {
    await backend.kill();
    replace(backend.data, join(RELEASE_1, "data"));
    await backend.start();
    await backend.invoke("set_server", { address: link.url });
    await link.restart((folder) => {
      replace(folder);
      cpSync(join(RELEASE_1, "server.sqlite"), join(folder, "board.sqlite"));
    });
    await backend.invoke("sign_in", { name: "សុខា", password: PASSWORD, create: false });
    await sendAll(backend);
    expect(await pointsOn(backend)).toBe(180);
    expect((await backend.invoke("online")).refused).toEqual([
      { level: "easy", reason: "countedForAnother", count: 1 },
    ]);

    // That release kept nothing of the win over Normal that was counted and then deleted.
    await link.restart(replace);
    await signUp(backend);
    await sendAll(backend);
    expect(await pointsOn(backend)).toBe(160);
  },
);

test("a restored server and a new account get every win, once, with the day on which it was won", async ({
  backend,
  link,
}) => {
  await signUp(backend);
  await winRanked(backend);
  await sendAll(backend);
  const copy = scratchFolder();
  await link.restart((folder) => replace(copy, folder));
  const deleted = await winRanked(backend);
  await sendAll(backend);
  await backend.invoke("delete_game", { game: deleted.id });

  await link.restart((folder) => replace(folder, copy));
  expect(await pointsOn(backend)).toBe(10);
  await sendAll(backend);
  expect([await pointsOn(backend), link.count(WINS)]).toEqual([20, 3]);

  await backend.invoke("delete_account");
  await signUp(backend, "Ming");
  await sendAll(backend);
  expect(await pointsOn(backend)).toBe(20);
  const dates = link.requests.filter(({ route }) => route === WINS).map(({ body }) => body.wonAt);
  expect(new Set(dates.slice(3))).toEqual(new Set(dates.slice(0, 2)));
  expect(dates[1]).toBeGreaterThanOrEqual(deleted.startedAt);
});

test("a win waits for a server with its engine, and then counts unprompted", async ({ app, backend, link, page }) => {
  link.intercept = ({ route }) => route === WINS && [422, { status: "rejected", reason: "unknownEngineVersion" }];
  await winRanked(backend);
  await signUp(backend);
  await app.open({ screen: "leaderboard" });
  await app.choose("Online");
  await expect(page.locator("main")).toContainText("1 win waiting to be sent. The server runs another version");
  link.intercept = () => undefined;
  await expect(page.locator(".standing.own .score")).toHaveText("10");
});

test("an answer from a later version holds up no other win", async ({ backend, link }) => {
  await winSeveral(backend, 12);
  await signUp(backend);
  const odd = [
    [422, { status: "rejected", reason: "tooFast" }],
    [202, { status: "underAppeal" }],
    [422, { error: { type: "badRequest" }, message: "unknown variant" }],
  ];
  const seeds = [];
  link.intercept = ({ route, body }) => {
    if (route === WINS && !seeds.includes(body.seed)) seeds.push(body.seed);
    return route === WINS && odd[seeds.indexOf(body.seed)];
  };
  await expect
    .poll(() => refusalOf(backend.invoke("send_wins")).then(() => backend.invoke("online")))
    .toMatchObject({
      waiting: 2,
      refused: [{ reason: "other" }],
    });
  expect(await pointsOn(backend)).toBe(90);
});

test("a server without the route for verdicts still counts every win", async ({ backend, link }) => {
  link.intercept = ({ route }) =>
    route === "POST /v1/verdicts" && [404, { error: { type: "badRequest" }, message: "" }];
  await winSeveral(backend, 2);
  await signUp(backend);
  await sendAll(backend);
  expect(await pointsOn(backend)).toBe(20);
});

test("a backlog larger than the server's queue is sent unprompted once the server is back", async ({
  app,
  backend,
  link,
}) => {
  await signUp(backend);
  await winSeveral(backend, 55);
  await link.restart(async () => {
    await app.open();
    await expect.poll(() => link.count("POST /v1/verdicts")).toBeGreaterThan(1);
  });
  await expect.poll(async () => (await backend.invoke("online")).waiting, { timeout: 90_000 }).toBe(0);
  expect([await pointsOn(backend), link.count(WINS)]).toEqual([550, 55]);
});

test("after a sign-out nothing more leaves, and a late reply leaves the next account alone", async ({
  backend,
  link,
}) => {
  await winSeveral(backend, 6);
  await signUp(backend);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  link.intercept = ({ route, token }) => token && route !== "POST /v1/verdicts" && released;
  const late = [backend.invoke("send_wins"), backend.invoke("leaderboard", { period: "week", page: 0 })].map(refusalOf);
  await expect.poll(() => [link.count(WINS), link.count("GET /v1/leaderboard")]).toEqual([4, 1]);

  await backend.invoke("sign_out");
  await signUp(backend, "Ming");
  release(SIGNED_OUT);
  expect(await Promise.all(late)).toEqual(["cancelled", "cancelled"]);
  expect(link.count(WINS)).toBe(4);
  expect(await backend.invoke("online")).toMatchObject({ account: "Ming", waiting: 6 });
});

test("a slow sign-in does not replace a later one", async ({ backend, link }) => {
  let release;
  link.intercept = ({ body }) => body?.name === "Dara" && new Promise((resolve) => (release = resolve));
  const slow = refusalOf(signUp(backend));
  await expect.poll(() => link.requests.length).toBe(1);
  await signUp(backend, "Ming");
  release();
  expect([await slow, (await backend.invoke("online")).account]).toEqual(["cancelled", "Ming"]);
});

test("a revocation that was lost is tried again, also after a relaunch", async ({ app, backend, link }) => {
  await signUp(backend);
  await pointsOn(backend);
  const headers = { Authorization: link.requests.at(-1).token };
  const statusWithToken = async () => (await fetch(`${link.target}/v1/leaderboard`, { headers })).status;
  link.intercept = () => [502, ""];
  await backend.invoke("sign_out");
  expect([await backend.invoke("revoke_tokens"), await statusWithToken()]).toEqual([1, 200]);

  await backend.kill();
  await backend.start();
  link.intercept = () => undefined;
  await app.open();
  await expect.poll(statusWithToken).toBe(401);
  await expect.poll(() => backend.invoke("revoke_tokens")).toBe(0);
});

test("on a full disk a sign-in holds and the board is shown", NATIVE_ONLY, async ({ app, backend, link, page }) => {
  await winRanked(backend);
  mkdirSync(join(backend.data, "no_backup"));
  for (const record of ["no_backup/session-1", "players/1/outbox", "players/1/board-all-time"]) {
    symlinkSync("/dev/full", join(backend.data, `${record}.tmp`));
  }
  await signUp(backend);
  await app.open({ screen: "leaderboard" });
  await app.choose("Online");
  await expect(page.locator(".standing.own .score")).toHaveText("10");
  expect(link.count(WINS)).toBe(1);
});

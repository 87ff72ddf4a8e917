// The Online tab, with mistakes in what is typed and a link that is slow or loses things.
import { expect, test } from "../support/fixtures.js";
import { winRanked } from "../support/processes.js";

const PASSWORD = "correct horse";
const SIGN_UP = "POST /v1/accounts";
const DELETE = "DELETE /v1/accounts/me";
const SIGNED_OUT = [401, { error: { type: "signedOut" }, message: "" }];

const signIn = (backend, { create = false, password = PASSWORD } = {}) =>
  backend.invoke("sign_in", { name: "Dara", password, create });

async function openOnline(app) {
  await app.open({ screen: "leaderboard" });
  await app.choose("Online");
}

async function fillSignUp(app, again = PASSWORD) {
  await app.press("Sign up");
  await app.page.getByLabel("Name").fill("Dara");
  await app.page.getByLabel("Password").fill(PASSWORD);
  await app.page.getByLabel("Type it again").fill(again);
  await app.press("Sign up");
}

/** Holds a route's requests back until the returned function is called. */
function hold(link, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  link.intercept = (request) => (request.route === route ? released : undefined);
  return () => release();
}

test("a mistyped address is refused, and a wrong one can be seen and mended", async ({ app, backend, link, page }) => {
  await backend.invoke("set_server", { address: `${link.url}/wrong` });
  await openOnline(app);
  await app.press(/Leaderboard server.*wrong/);
  for (const address of ["hello", "https:/x.org"]) {
    await page.getByLabel("Address").fill(address);
    await app.press("Save");
    await expect(app.sheet.getByRole("alert")).toContainText("An address looks like");
  }
  await page.getByLabel("Address").fill(link.url);
  await app.press("Save");
  await expect(page.locator("main")).toContainText("No one is on the board yet.");
});

test("a new password is typed twice or seen, and can be changed", async ({ app, backend, link, page }) => {
  await openOnline(app);
  await fillSignUp(app, "correct house");
  await expect(app.sheet.getByRole("alert")).toHaveText("The two passwords differ.");
  expect(link.count(SIGN_UP)).toBe(0);
  await app.press("Show");
  await expect(page.getByLabel("Password")).toHaveAttribute("type", "text");
  await app.press("Sign up");

  await app.press(/^Dara http/);
  await app.press("Change password");
  await page.getByLabel("Current password").fill(PASSWORD);
  for (const label of ["New password", "Type it again"]) await page.getByLabel(label).fill("battery staple");
  await app.press("Save");
  await expect(page.getByRole("alert")).toContainText("The password has been changed");
  expect((await signIn(backend, { password: "battery staple" })).account).toBe("Dara");
});

test("closing Sign up cancels it, on the server too", async ({ app, backend, link }) => {
  const release = hold(link, SIGN_UP);
  await openOnline(app);
  await fillSignUp(app);
  await expect(app.sheet).toContainText("Waiting for the server…");
  await app.page.evaluate(() => {
    const { invoke } = window.luzhanqi;
    window.luzhanqi.invoke = (command, parameters) =>
      invoke(command, parameters).finally(() => (window.hasStopped ||= command === "stop_signing_in"));
  });
  await app.press("Close");
  await app.page.waitForFunction(() => window.hasStopped);
  release();
  await expect.poll(() => link.count(DELETE)).toBe(1);
  expect((await backend.invoke("online")).account).toBeNull();
  await expect(async () => expect((await signIn(backend, { create: true })).account).toBe("Dara")).toPass();
});

test("a sign-up whose answer was lost leads to signing in", async ({ app, link }) => {
  link.losesAnswer = ({ route }) => route === SIGN_UP;
  await openOnline(app);
  await fillSignUp(app);
  // A browser may itself send a request again when a kept connection drops.
  await expect(app.sheet.getByRole("alert")).toBeVisible();
  link.losesAnswer = () => false;
  await app.press("Sign up");
  await expect(app.sheet.getByRole("alert")).toContainText("you have just tried to sign up with it, sign in");
  await app.press("Sign in");
  await app.press("Sign in");
  await expect(app.button(/^Dara http/)).toBeVisible();
});

test("deleting an account shows its progress, and says so if the sign-in had expired", async ({
  app,
  backend,
  link,
  page,
}) => {
  const startDeleting = async () => {
    await openOnline(app);
    for (const name of [/^Dara http/, "Delete account", "Delete"]) await app.press(name);
  };
  await signIn(backend, { create: true });
  link.intercept = ({ route }) => route === DELETE && SIGNED_OUT;
  await startDeleting();
  await expect(app.sheet.getByRole("alert")).toContainText("the account may still exist");

  await signIn(backend);
  const release = hold(link, DELETE);
  await startDeleting();
  await expect(app.sheet).toContainText("Waiting for the server…");
  release();
  await expect(page.getByRole("alert")).toHaveText("The account has been deleted.");
});

test("an expired sign-in is shown until it is renewed, and hides no board", async ({ app, backend, link, page }) => {
  await signIn(backend, { create: true });
  link.intercept = ({ token }) => token && SIGNED_OUT;
  await openOnline(app);
  await expect(page.locator("main")).toContainText(/Your sign-in as Dara has expired.*No one is on the board yet/);

  link.intercept = () => undefined;
  await app.restart();
  await expect(page.locator("main")).toContainText("Your sign-in has expired.");
  await app.press(/0 points/);
  await app.press("Sign in");
  await page.getByLabel("Password").fill(PASSWORD);
  await app.press("Sign in");
  await expect(app.button(/^Dara http/)).toBeVisible();
  await expect(page.locator("main")).not.toContainText("expired");

  // A win that cannot be sent finds it out too.
  link.intercept = ({ token }) => token && SIGNED_OUT;
  await winRanked(backend, 2000);
  await app.open();
  await expect(page.locator("main")).toContainText("Your sign-in has expired.");
});

test("removing a player tells of their account and their unsent wins", async ({ app, backend, link }) => {
  link.intercept = ({ route }) => route === "POST /v1/wins" && [503, {}];
  await signIn(backend, { create: true });
  await winRanked(backend, 2000);
  await backend.invoke("add_player", { name: "Sok" });
  await app.open({ screen: "leaderboard" });
  await app.press(/Player 1/);
  await app.press("Remove this player");
  await expect(app.sheet).toContainText(
    "1 win will never reach the online board. The account Dara stays on the server.",
  );
});

test("the board's next page opens at its top, and one that fails leaves the page as it was", async ({
  app,
  link,
  page,
}) => {
  const pageOf = (page) => {
    const places = Array.from({ length: 50 }, (_, index) => page * 50 + index + 1);
    const standings = places.map((place) => ({
      place,
      name: `No. ${place}.`,
      points: 1000 - place,
      best: { level: "easy", moves: 9 },
    }));
    return [200, { period: "allTime", page, pages: 3, players: 150, standings, own: null }];
  };
  const answerWith = (answer) => (link.intercept = ({ route }) => route === "GET /v1/leaderboard" && answer);
  answerWith(pageOf(0));
  await openOnline(app);
  await expect(app.button(/No\. 1\./)).toBeVisible();
  answerWith(pageOf(1));
  await app.press("Next");
  await expect(app.button(/No\. 51\./)).toBeInViewport();

  answerWith([503, {}]);
  await app.press("Next");
  await expect(app.button("Try again")).toBeInViewport();
  await expect(app.button(/No\. 100\./)).toBeInViewport();
  answerWith(pageOf(2));
  await app.press("Try again");
  await expect(page.getByRole("button", { name: /No\. 101\./ })).toBeInViewport();
});

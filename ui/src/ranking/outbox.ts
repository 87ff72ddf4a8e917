import { call, reasonOf } from "../app/backend";
import { pause } from "../app/hooks";
import { Store } from "../app/store";
import type { CommandError } from "../generated/backend";

/** The server checks a win by replaying it, so the first answer is usually "pending". */
const POLLS_MS = [300, 700, 1500, 3000, 6000, 12_000, 30_000];
const RATE_LIMIT_MS = 60_000;

/** Changes after every attempt to send, with why that attempt failed. */
export const lastSending = new Store<{ problem?: CommandError }>({});

let latestRun = 0;

/** Sends waiting wins, if the player has signed in. A failure is no news: the wins wait for the next time. */
export async function sendWins(): Promise<void> {
  const run = ++latestRun;
  for (let poll = 0; run === latestRun; poll++) {
    try {
      const areSomeLeft = await call("send_wins", {});
      lastSending.set({});
      if (!areSomeLeft) return;
      await pause(POLLS_MS[Math.min(poll, POLLS_MS.length - 1)] ?? 0);
    } catch (thrown) {
      const problem = reasonOf(thrown);
      lastSending.set({ problem });
      if (problem.type !== "online" || problem.cause.type !== "rateLimited") return;
      await pause(RATE_LIMIT_MS);
    }
  }
}

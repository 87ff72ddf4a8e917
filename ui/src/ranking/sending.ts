import { computed, signal } from "@preact/signals";
import { call, currentView, isOnlineRefusal, reasonOf, update } from "../base/backend";
import { isVisible } from "../base/device";
import { pause } from "../base/hooks";
import type { CommandError } from "../generated/backend";

const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 60_000;
/** Knocking costs a server that is down nothing, and its return should be noticed soon. */
const LONGEST_PAUSE_WHILE_DOWN_MS = 2000;
/** A pause is this share of the time for which nothing has moved. */
const PATIENCE = 0.2;

/** Changes after every attempt to send wins, with why that attempt failed. */
export const lastSending = signal<{ problem?: CommandError }>({});

let latestRun = 0;

function isDown(problem: CommandError | undefined): boolean {
  return problem?.type === "online" && ["unreachable", "serverFault"].includes(problem.cause.type);
}

/** Repeats a command, which answers with how much is left to do, until that is nothing or the app is out of sight. */
async function persist(
  command: "send_wins" | "revoke_tokens",
  run: number,
  onAttempt?: (problem?: CommandError) => void,
): Promise<void> {
  let left = Infinity;
  let movedAt = performance.now();
  while (run === latestRun && isVisible.value) {
    let problem: CommandError | undefined;
    try {
      const before = left;
      left = await call(command, {});
      if (left < before) movedAt = performance.now();
    } catch (thrown) {
      problem = reasonOf(thrown);
      if (isOnlineRefusal(thrown, "signedOut")) await update("view", {});
    }
    if (run === latestRun) onAttempt?.(problem);
    if (left === 0) return;
    const wait = Math.max((performance.now() - movedAt) * PATIENCE, SHORTEST_PAUSE_MS);
    await pause(Math.min(wait, isDown(problem) ? LONGEST_PAUSE_WHILE_DOWN_MS : LONGEST_PAUSE_MS));
  }
}

/** Tells the servers what they are owed: waiting wins, if the player has signed in, and sign-outs. */
export function keepSending(): void {
  const run = ++latestRun;
  void persist("revoke_tokens", run);
  void persist("send_wins", run, (problem) => (lastSending.value = { problem }));
}

/** Shows a change of the account at once, and sends whatever can be sent now. */
export async function refreshAccount(): Promise<void> {
  await update("view", {});
  lastSending.value = {};
  keepSending();
}

/** Starts anew whenever there may be more to send, or a way to send it. Returns how to stop that. */
export function sendWhenDue(): () => void {
  const occasion = computed(() => {
    const { player, points, server, saveFailure } = currentView();
    return JSON.stringify([player, points, server, saveFailure, isVisible.value]);
  });
  const unsubscribe = occasion.subscribe(keepSending);
  addEventListener("online", keepSending);
  return () => {
    unsubscribe();
    removeEventListener("online", keepSending);
  };
}

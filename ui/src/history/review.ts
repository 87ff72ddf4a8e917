import { useEffect, useState } from "preact/hooks";
import { call, reasonOf } from "../base/backend";
import { isVisible } from "../base/device";
import { pause } from "../base/hooks";
import type { Note } from "../generated/backend";

const PROGRESS_EVERY_MS = 150;

export interface Review {
  notes: Note[];
  state: "none" | "running" | "done";
  start: () => void;
  cancel: () => void;
}

/** A review pauses while the app is out of sight, and stops when its screen is left. */
export function useReview(game: number, kept: Note[] | null, startsAtOnce: boolean): Review {
  const [notes, setNotes] = useState(kept ?? []);
  const [state, setState] = useState<Review["state"]>(kept ? "done" : startsAtOnce ? "running" : "none");
  const [attempt, setAttempt] = useState(0);
  const visible = isVisible.value;

  useEffect(() => {
    if (state !== "running" || !visible) return undefined;
    let isRunning = true;
    const showProgress = async (): Promise<void> => {
      for (let soFar: Note[] = []; ;) {
        await pause(PROGRESS_EVERY_MS);
        soFar = [...soFar, ...(await call("review_progress", { game, known: soFar.length }))];
        if (!isRunning) return;
        setNotes(soFar);
      }
    };
    void showProgress();
    void call("review_game", { game }).then(
      (all) => {
        isRunning = false;
        setNotes(all);
        setState("done");
      },
      (thrown: unknown) => {
        if (!isRunning) return;
        // The system stopped it, as when the app is briefly covered.
        if (reasonOf(thrown).type === "cancelled") setAttempt(attempt + 1);
        else setState("none");
        throw thrown;
      },
    );
    return () => {
      if (isRunning) void call("stop_review", {});
      isRunning = false;
    };
  }, [state, visible, attempt]);

  return { notes, state, start: () => setState("running"), cancel: () => setState("none") };
}

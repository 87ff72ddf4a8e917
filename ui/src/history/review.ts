import { useEffect, useState } from "preact/hooks";
import { call, reasonOf } from "../base/backend";
import { isVisible, useScreenAwake } from "../base/device";
import { pause } from "../base/hooks";
import type { Note, Replay } from "../generated/backend";

const PROGRESS_EVERY_MS = 150;

export interface Review {
  notes: Note[];
  state: "stopped" | "running" | "done";
  /** Lets one that has failed run again. */
  retry: () => void;
}

/**
 * Runs while it is wanted and the app is in sight, and stops when its screen is left. The backend keeps the notes so
 * far, so it always goes on from where it stopped.
 */
export function useReview({ summary, review }: Replay, isWanted: boolean): Review {
  const { id: game, plies } = summary;
  const [notes, setNotes] = useState(review ?? []);
  const [attempt, setAttempt] = useState(0);
  const [hasFailed, setFailed] = useState(false);
  const isDone = plies > 0 && notes.length === plies;
  const state = isDone ? "done" : isWanted && !hasFailed && plies > 0 ? "running" : "stopped";
  const visible = isVisible.value;
  useScreenAwake(state === "running");

  useEffect(() => {
    if (state !== "running" || !visible) return undefined;
    let isRunning = true;
    const showProgress = async (): Promise<void> => {
      for (let soFar: Note[] = []; ;) {
        await pause(PROGRESS_EVERY_MS);
        soFar = [...soFar, ...(await call("review_progress", { game, known: soFar.length }))];
        // Only the answer, which has been kept, finishes a review.
        if (!isRunning || soFar.length === plies) return;
        if (soFar.length > notes.length) setNotes(soFar);
      }
    };
    void showProgress();
    void call("review_game", { game }).then(
      (all) => {
        isRunning = false;
        setNotes(all);
      },
      (thrown: unknown) => {
        if (!isRunning) return;
        // The system stopped it, as when the app is briefly covered.
        if (reasonOf(thrown).type === "cancelled") setAttempt(attempt + 1);
        else setFailed(true);
        throw thrown;
      },
    );
    return () => {
      if (isRunning) void call("stop_review", {});
      isRunning = false;
    };
  }, [state, visible, attempt]);

  return { notes, state, retry: () => setFailed(false) };
}

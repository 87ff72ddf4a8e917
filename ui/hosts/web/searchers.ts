// A busy worker hears no message, and shared memory needs headers that static hosts do not send. So each search has a
// worker to itself, and stopping the search ends that worker.
import type { Search } from "./generated/core";
import type { Task } from "./search.worker";

export class Searchers {
  /** More would take more memory than a phone should be asked for. */
  static readonly MOST_FOR_A_REVIEW = Math.min(navigator.hardwareConcurrency, 2);

  /** One is kept for the next search. The rest are ended, which is the only way to get their memory back. */
  private idle: Worker | undefined;

  warmUp(): void {
    this.idle ??= this.spawn();
  }

  think(task: Task, onFinding: (finding: string) => void): Search {
    const worker = this.idle ?? this.spawn();
    this.idle = undefined;
    let hasFinished = false;

    const finished = new Promise<void>((resolve, reject) => {
      worker.onmessage = ({ data: finding }: MessageEvent<string | null>) => {
        hasFinished = finding === null;
        if (finding === null) resolve();
        else onFinding(finding);
      };
      worker.onerror = (event) => reject(new Error(event.message || "the engine could not be loaded"));
    });
    const end = (): void => {
      worker.onmessage = null;
      if (hasFinished && !this.idle) this.idle = worker;
      else worker.terminate();
    };
    worker.postMessage(task);
    return { finished, end };
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("search.worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", (event) => {
      // Or it would count as a failure of the core's own worker.
      event.preventDefault();
      if (this.idle === worker) this.idle = undefined;
    });
    return worker;
  }
}

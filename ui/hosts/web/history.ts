// Keeps an entry of the browser's history for each open screen and sheet. One entry pushed again after each Back would
// not do: Chrome skips entries that were added with no touch.
import type { Host } from "../../src/base/host";

const entries = (): number => (typeof history.state === "number" ? history.state : 0);

export const handleBack: Host["handleBack"] = (depth, back) => {
  let isRewinding = false;

  const match = (): void => {
    if (isRewinding) return;
    while (entries() < depth.value) history.pushState(entries() + 1, "");
    if (entries() > depth.value) {
      isRewinding = true;
      history.go(depth.value - entries());
    }
  };
  // A sheet that gives way to another changes the depth twice.
  const matchSoon = (): void => void setTimeout(match);

  depth.subscribe(matchSoon);
  addEventListener("popstate", () => {
    if (!isRewinding && entries() < depth.value) back(depth.value - entries());
    isRewinding = false;
    matchSoon();
  });
};

// The home screen is drawn from the last view while the core starts, and again as soon as the core has answered.
import { recall, remember } from "../../src/base/memory";
import { routes } from "../../src/base/navigation";
import { FIRST_VIEW, type View } from "../../src/generated/backend";
import moduleUrl from "./generated/core_bg.wasm?url";

const KEY = `${location.pathname}:last-view`;

/** Another core's view may have another shape. */
interface Kept {
  core: string;
  view: View;
}

function recallView(): View | undefined {
  if (routes.value.length > 0) return undefined;
  const kept = JSON.parse(recall("localStorage", KEY) ?? "null") as Kept | null;
  if (!kept) return FIRST_VIEW;
  return kept.core === moduleUrl ? { ...kept.view, revision: 0, recovery: null, saveFailure: null } : undefined;
}

export const earlyView = recallView();

/** Keeps the view that a command's reply is or holds, if it is saved. */
export function keepView(reply: unknown): void {
  const found = reply as (Partial<View> & { view?: View }) | null;
  const view = found?.revision ? (found as View) : found?.view;
  if (view && !view.saveFailure)
    remember("localStorage", KEY, JSON.stringify({ core: moduleUrl, view } satisfies Kept));
}

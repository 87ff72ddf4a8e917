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

/** The home screen shows nothing of the board, so a move that leaves the game running writes nothing. */
function essenceOf({ game, ...rest }: View): string {
  return JSON.stringify([{ ...rest, revision: 0 }, game?.id, game?.outcome, game?.isResultUnseen]);
}

let keptEssence: string | undefined;

/** Keeps the view that a command's reply is or holds, if it is saved. */
export function keepView(reply: unknown): void {
  const found = reply as (Partial<View> & { view?: View }) | null;
  const view = found?.revision ? (found as View) : found?.view;
  if (!view || view.saveFailure || essenceOf(view) === keptEssence) return;
  keptEssence = essenceOf(view);
  remember("localStorage", KEY, JSON.stringify({ core: moduleUrl, view } satisfies Kept));
}

import { call, currentView, inOrder, publish } from "../base/backend";
import type { DraftOwner, Edit, SetupView, Side } from "../generated/backend";

export function editDraft(owner: DraftOwner, edit: Edit): Promise<SetupView> {
  return inOrder(async () => {
    const { draft, view } = await call("edit_draft", { owner, edit });
    publish(view);
    return draft;
  });
}

/** The colour that a draft is drawn in. */
export function sideOf(owner: DraftOwner): Side {
  return owner === "black" || (owner === "solo" && currentView().settings.army === "black") ? "black" : "red";
}

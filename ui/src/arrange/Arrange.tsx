import "./arrange.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { call, currentView, inOrder, update } from "../base/backend";
import { open, replace } from "../base/navigation";
import { SetupBoard, useSwapping } from "../board/SetupBoard";
import { Actions, Status, Table } from "../board/Table";
import type { DraftOwner, Edit, NewGame, SetupView } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Choice, optionsOf } from "../widgets/Choice";
import { BackButton } from "../widgets/Page";
import { useGameStarter } from "../widgets/starting";
import { editDraft, sideOf } from "./draft";

function gameFor(owner: DraftOwner): NewGame {
  const { ranked, level, strength, army } = currentView().settings;
  if (owner !== "solo") return { type: "twoPlayers" };
  return ranked ? { type: "ranked", level, army } : { type: "practice", strength, army };
}

export function Arrange({ owner }: { owner: DraftOwner }): JSX.Element {
  const [draft, setDraft] = useState<SetupView>();
  useLayoutEffect(() => void inOrder(() => call("draft", { owner })).then(setDraft), []);
  const edit = (change: Edit): Promise<void> => editDraft(owner, change).then(setDraft);
  const { input, remark } = useSwapping(draft, edit);
  const { start, question } = useGameStarter();

  // The screen goes first: whatever happens to the command, Red's formation is no longer in sight.
  const handOver = async (): Promise<void> => {
    replace({ screen: "handover" });
    await inOrder(() => update("hand_over", {}));
  };
  const finish = (): unknown => (owner === "red" ? handOver() : start(gameFor(owner)));
  const isLegal = draft?.faults.length === 0;

  return (
    <Table
      variant="arrange"
      title={owner === "solo" ? t.arrangeArmy : t.sideArranges(t.sides[owner])}
      board={<SetupBoard setup={draft} side={sideOf(owner)} input={input} />}
    >
      <Status
        text={remark ?? (draft?.preset ? `${t.presetDetails[draft.preset]} ${t.swapHelp}` : t.swapHelp)}
        tone={draft && !isLegal && !input.selected ? "problem" : undefined}
      />
      <Choice
        legend={t.presetsLegend}
        hideLegend
        options={optionsOf(t.presets)}
        value={draft?.preset ?? null}
        onChange={(preset) => void edit({ type: "preset", preset })}
      />
      <Actions>
        <Button icon="shuffle" label={t.shuffle} onPress={() => edit({ type: "shuffle" })} />
        <Button icon="mirror" label={t.mirror} onPress={() => edit({ type: "mirror" })} />
        <Button icon="bookmark" label={t.myFormations} onPress={() => open({ screen: "formations", owner })} />
      </Actions>
      <Actions>
        <BackButton />
        <Button primary label={owner === "red" ? t.done : t.start} disabled={!isLegal} onPress={finish} />
      </Actions>
      {question}
    </Table>
  );
}

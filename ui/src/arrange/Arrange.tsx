import "./arrange.css";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { call, currentView, inOrder, publish } from "../app/backend";
import { open, replace } from "../app/navigation";
import { SetupBoard, useSwapping } from "../board/SetupBoard";
import { Actions, Status, Table } from "../board/Table";
import { useGameStarter } from "../game/starting";
import type { Edit, NewGame, Seat, SetupView, Side } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Choice, optionsOf } from "../widgets/Choice";
import { BackButton } from "../widgets/Page";

export function editDraft(seat: Seat, edit: Edit): Promise<SetupView> {
  return inOrder(async () => {
    const { draft, view } = await call("edit_draft", { seat, edit });
    publish(view);
    return draft;
  });
}

export function sideOf(seat: Seat): Side {
  return seat === "black" || (seat === "solo" && currentView().settings.army === "black") ? "black" : "red";
}

function gameFor(seat: Seat): NewGame {
  const { ranked, level, strength, army } = currentView().settings;
  if (seat !== "solo") return { type: "twoPlayers" };
  return ranked ? { type: "ranked", level, army } : { type: "practice", strength, army };
}

export function Arrange({ seat }: { seat: Seat }): JSX.Element {
  const [draft, setDraft] = useState<SetupView>();
  useLayoutEffect(() => void inOrder(() => call("draft", { seat })).then(setDraft), []);
  const edit = (change: Edit): Promise<void> => editDraft(seat, change).then(setDraft);
  const { input, remark } = useSwapping(draft, edit);
  const { start, question } = useGameStarter();

  // Replacing this screen leaves Black no way back to Red's formation.
  const finish = (): void => (seat === "red" ? replace({ screen: "handover" }) : start(gameFor(seat)));
  const isLegal = draft?.faults.length === 0;

  return (
    <Table
      variant="arrange"
      title={seat === "solo" ? t.arrangeArmy : t.sideArranges(t.sides[seat])}
      board={<SetupBoard setup={draft} side={sideOf(seat)} input={input} />}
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
        <Button icon="bookmark" label={t.myFormations} onPress={() => open({ screen: "formations", seat })} />
      </Actions>
      <Actions>
        <BackButton />
        <Button primary label={seat === "red" ? t.done : t.start} disabled={!isLegal} onPress={finish} />
      </Actions>
      {question}
    </Table>
  );
}

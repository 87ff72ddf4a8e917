import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentView } from "../base/backend";
import { dateParts } from "../base/files";
import { leaveScreen } from "../base/navigation";
import type { Export, GameSummary, Replay, Side } from "../generated/backend";
import { t } from "../i18n";
import { describeMode, nameSide } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { ExportSheet } from "../widgets/Sharing";
import { Sheet } from "../widgets/Sheet";
import { useGameStarter } from "../widgets/starting";
import { StrengthChoice } from "../widgets/StrengthChoice";
import { ConfirmDelete } from "./ConfirmDelete";
import { dateOf, describeSides } from "./particulars";

function exportOf({ id, mode, startedAt }: GameSummary): Export {
  const date = dateParts(new Date(startedAt * 1000)).join(".");
  return { type: "game", game: id, red: nameSide(mode, "red"), black: nameSide(mode, "black"), date };
}

interface ReplaySheetsProps {
  replay: Replay;
  /** Where playing on would start, and with which army. */
  playOn: { ply: number; side: Side };
  onTryAgain: (() => void) | undefined;
  onTurn: () => void;
  onClose: () => void;
}

/** What More offers in a replay. */
export function ReplaySheets({ replay, playOn, onTryAgain, onTurn, onClose }: ReplaySheetsProps): JSX.Element {
  const { summary } = replay;
  const [sheet, setSheet] = useState<"playOn" | "export" | "delete">();
  const { start, question } = useGameStarter();
  const startPlaying = (): void =>
    start({ type: "playOn", game: summary.id, ply: playOn.ply, strength: currentView().settings.strength });
  const turn = (): void => {
    onTurn();
    onClose();
  };

  if (sheet === "export") return <ExportSheet subject={exportOf(summary)} onClose={onClose} />;
  if (sheet === "delete") return <ConfirmDelete game={summary.id} onDeleted={leaveScreen} onClose={onClose} />;
  if (sheet === "playOn") {
    return (
      <>
        <Sheet title={t.playOn} onClose={onClose}>
          <p>{`${t.youPlay(t.sides[playOn.side])} ${t.practiceDetail}`}</p>
          <StrengthChoice />
          <Button primary label={t.start} onPress={startPlaying} />
        </Sheet>
        {question}
      </>
    );
  }
  return (
    <Sheet title={describeMode(summary.mode)} onClose={onClose}>
      <p class="muted">{[describeSides(summary.mode), dateOf(summary)].filter(Boolean).join(" · ")}</p>
      {onTryAgain && <Button primary icon="again" label={t.tryAgain} onPress={onTryAgain} />}
      <Button
        icon="play"
        label={t.playOn}
        disabled={playOn.ply >= replay.playOnBefore}
        onPress={() => setSheet("playOn")}
      />
      <Button icon="turn" label={t.turnBoard} onPress={turn} />
      <Button icon="export" label={t.export} onPress={() => setSheet("export")} />
      <Button icon="trash" label={t.delete} onPress={() => setSheet("delete")} />
    </Sheet>
  );
}

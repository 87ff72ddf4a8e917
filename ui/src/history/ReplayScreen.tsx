import "./history.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, currentView } from "../base/backend";
import { dateParts } from "../base/files";
import { useLoaded } from "../base/hooks";
import { leaveScreen, open, replace } from "../base/navigation";
import { GameBoard } from "../board/GameBoard";
import { RecentMoves } from "../board/RecentMoves";
import { useSelection } from "../board/selection";
import { Actions, Status, Table } from "../board/Table";
import type { BoardView, Export, GameSummary, Note, Replay } from "../generated/backend";
import { t } from "../i18n";
import { describeMode, describeMove, describeNote, describeOutcome, nameSide } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { BackButton, Page } from "../widgets/Page";
import { ExportSheet } from "../widgets/Sharing";
import { Sheet } from "../widgets/Sheet";
import { useGameStarter } from "../widgets/starting";
import { StrengthChoice } from "../widgets/StrengthChoice";
import { ConfirmDelete } from "./ConfirmDelete";
import { Graph } from "./Graph";
import { useReview } from "./review";

interface ReplayProps {
  game: number;
  startsReview: boolean | undefined;
  startPly: number | undefined;
}

export function ReplayScreen({ game, startsReview = false, startPly }: ReplayProps): JSX.Element {
  const replay = useLoaded(() => call("replay", { game }), []);
  const [ply, setPly] = useState(startPly ?? null);
  const board = useLoaded(() => call("replay_board", { game, ply }), [ply]);
  if (!replay || !board) return <Page title={t.history}>{null}</Page>;
  return <Replaying replay={replay} board={board} ply={ply ?? board.ply} onSeek={setPly} startsReview={startsReview} />;
}

function exportOf({ id, mode, startedAt }: GameSummary): Export {
  const date = dateParts(new Date(startedAt * 1000)).join(".");
  return { type: "game", game: id, red: nameSide(mode, "red"), black: nameSide(mode, "black"), date };
}

interface ReplayingProps {
  replay: Replay;
  board: BoardView;
  ply: number;
  onSeek: (ply: number) => void;
  startsReview: boolean;
}

function Replaying({ replay, board, ply, onSeek, startsReview }: ReplayingProps): JSX.Element {
  const { id: game, mode, plies, outcome, ownSide: own } = replay.summary;
  const review = useReview(game, replay.review, startsReview);
  const selection = useSelection(board, undefined);
  const { start, question } = useGameStarter();
  const [sheet, setSheet] = useState<"more" | "playOn" | "export" | "delete">();
  const close = (): void => setSheet(undefined);
  const seek = (to: number): void => onSeek(Math.min(Math.max(to, 0), plies));

  useEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (direction && !(event.target as Element).closest("input, dialog, .board")) seek(ply + direction);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [ply]);

  const isOwn = (note: Note): boolean => !own || (note.ply % 2 === 0) === (own === replay.firstMover);
  const slips = review.notes.filter((note) => note.slip && isOwn(note));
  const blunders = slips.filter((note) => note.slip === "blunder").map((note) => note.ply);
  const nextSlip = slips.find((note) => note.ply >= ply) ?? slips[0];
  const tryAgain = (): void => {
    replace({ screen: "replay", game, ply });
    open({ screen: "tryAgain", game, plies: blunders });
  };

  const note = review.notes.find((other) => other.ply === board.ply - 1 && other.slip);
  const [lastMove] = board.recentMoves;
  const isAtEnd = board.ply === plies;
  const summary = review.state === "done" ? t.reviewSummary(blunders.length, slips.length - blunders.length) : "";
  const story =
    isAtEnd && outcome ? `${describeOutcome(outcome)} ${summary}` : lastMove ? describeMove(lastMove) : t.startOfGame;
  const status =
    review.state === "running"
      ? t.reviewing(review.notes.length, plies)
      : (selection.remark ?? (note ? describeNote(note) : story));

  return (
    <Table
      variant="replay"
      ply={board.ply}
      title={describeMode(mode)}
      above={
        <p class="subtitle">{`${nameSide(mode, "red")} – ${nameSide(mode, "black")} · ${Math.ceil(board.ply / 2)}/${Math.ceil(plies / 2)}`}</p>
      }
      board={<GameBoard board={board} near={own ?? "red"} selection={selection} arrow={note?.better} />}
    >
      <RecentMoves board={board} />
      <Status
        text={status}
        tone={note && review.state !== "running" ? "problem" : undefined}
        silent={review.state === "running"}
      />
      <Graph notes={review.notes} plies={plies} ply={ply} onSeek={seek} />
      <Actions>
        <BackButton />
        {review.state === "none" && (
          <Button icon="review" label={t.review} disabled={plies === 0} onPress={review.start} />
        )}
        {review.state === "running" && <Button icon="cross" label={t.cancel} onPress={review.cancel} />}
        {review.state === "done" && (
          <Button
            icon="alert"
            label={t.nextMistake}
            disabled={!nextSlip}
            onPress={() => seek((nextSlip?.ply ?? 0) + 1)}
          />
        )}
        <Button icon="previous" iconOnly label={t.previousMove} onPress={() => seek(ply - 1)} />
        <Button icon="next" iconOnly label={t.nextMove} onPress={() => seek(ply + 1)} />
        <Button icon="more" iconOnly label={t.more} onPress={() => setSheet("more")} />
      </Actions>

      {sheet === "more" && (
        <Sheet title={describeMode(mode)} onClose={close}>
          {review.state === "done" && blunders.length > 0 && (
            <Button primary icon="again" label={t.tryAgain} onPress={tryAgain} />
          )}
          <Button
            icon="play"
            label={t.playOn}
            disabled={board.ply >= replay.playOnBefore}
            onPress={() => setSheet("playOn")}
          />
          <Button icon="export" label={t.export} onPress={() => setSheet("export")} />
          <Button icon="trash" label={t.delete} onPress={() => setSheet("delete")} />
        </Sheet>
      )}
      {sheet === "playOn" && (
        <Sheet title={t.playOn} onClose={close}>
          <p>{`${t.youPlay(t.sides[board.turn])} ${t.practiceDetail}`}</p>
          <StrengthChoice />
          <Button
            primary
            label={t.start}
            onPress={() => start({ type: "playOn", game, ply: board.ply, strength: currentView().settings.strength })}
          />
        </Sheet>
      )}
      {sheet === "export" && <ExportSheet subject={exportOf(replay.summary)} onClose={close} />}
      {sheet === "delete" && <ConfirmDelete game={game} onDeleted={leaveScreen} onClose={close} />}
      {question}
    </Table>
  );
}

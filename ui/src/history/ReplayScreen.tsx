import "./history.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { open, type ReplayRoute, replace } from "../base/navigation";
import { opponentOf } from "../base/sides";
import { GameBoard } from "../board/GameBoard";
import { RecentMoves } from "../board/RecentMoves";
import { useSelection } from "../board/selection";
import { Actions, Status, Table } from "../board/Table";
import type { BoardView, Note, Replay, Side } from "../generated/backend";
import { t } from "../i18n";
import { describeMode, describeMove, describeNote, describeOutcome } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { BackButton, Page } from "../widgets/Page";
import { useRepeat } from "../widgets/repeat";
import { Graph } from "./Graph";
import { describeSides } from "./particulars";
import { ReplaySheets } from "./ReplaySheets";
import { useReview } from "./review";

export function ReplayScreen({ route }: { route: ReplayRoute }): JSX.Element {
  const { game } = route;
  const replay = useLoaded(() => call("replay", { game }), []);
  const [ply, setPly] = useState(route.ply ?? null);
  const board = useLoaded(() => call("replay_board", { game, ply }), [ply]);
  if (!replay || !board) return <Page title={t.history}>{null}</Page>;
  return <Replaying route={route} replay={replay} board={board} ply={ply ?? board.ply} onSeek={setPly} />;
}

interface ReplayingProps {
  /** Holds what must outlast a reload, or a screen above this one. */
  route: ReplayRoute;
  replay: Replay;
  board: BoardView;
  ply: number;
  onSeek: (ply: number) => void;
}

function Replaying({ route, replay, board, ply, onSeek }: ReplayingProps): JSX.Element {
  const { id: game, mode, plies, moves, outcome, ownSide } = replay.summary;
  const review = useReview(replay, route.review ?? false);
  const setReviewing = (isWanted: boolean): void => {
    review.retry();
    replace({ ...route, ply, review: isWanted });
  };
  const selection = useSelection(board, undefined);
  const [isMoreOpen, setMoreOpen] = useState(false);
  const near = route.near ?? ownSide ?? "red";

  const seek = (to: number): void => onSeek(Math.min(Math.max(to, 0), plies));
  const stepBack = useRepeat(() => seek(ply - 1));
  const stepOn = useRepeat(() => seek(ply + 1));
  useEffect(() => {
    const step = (event: KeyboardEvent): void => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (direction && !(event.target as Element).closest("input, dialog, .board")) seek(ply + direction);
    };
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [ply]);

  const moverAt = (at: number): Side => (at % 2 === 0 ? replay.firstMover : opponentOf(replay.firstMover));
  const isOwn = (note: Note): boolean => !ownSide || moverAt(note.ply) === ownSide;
  const slips = review.notes.filter((note) => note.slip && isOwn(note));
  const blunders = slips.filter((note) => note.slip === "blunder").map((note) => note.ply);
  const nextSlip = slips.find((note) => note.ply >= ply) ?? slips[0];
  const tryAgain = (): void => {
    replace({ ...route, ply });
    open({ screen: "tryAgain", game, plies: blunders });
  };

  const note = review.notes.find((other) => other.ply === board.ply - 1 && other.slip);
  // From a mistake, one plays on to do better.
  const playOnPly = note && isOwn(note) ? note.ply : board.ply;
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
        <p class="subtitle">
          <span>{describeSides(mode)}</span>
          {`\u00a0· ${lastMove?.number ?? 0}/${moves}`}
        </p>
      }
      board={<GameBoard board={board} near={near} selection={selection} arrow={note?.better} />}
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
        {review.state === "stopped" && (
          <Button icon="review" label={t.review} disabled={plies === 0} onPress={() => setReviewing(true)} />
        )}
        {review.state === "running" && <Button icon="cross" label={t.cancel} onPress={() => setReviewing(false)} />}
        {review.state === "done" && (
          <Button
            icon="alert"
            label={t.nextMistake}
            disabled={!nextSlip}
            onPress={() => seek((nextSlip?.ply ?? 0) + 1)}
          />
        )}
        <Button icon="previous" iconOnly label={t.previousMove} handlers={stepBack} />
        <Button icon="next" iconOnly label={t.nextMove} handlers={stepOn} />
        <Button icon="more" iconOnly label={t.more} onPress={() => setMoreOpen(true)} />
      </Actions>

      {isMoreOpen && (
        <ReplaySheets
          replay={replay}
          playOn={{ ply: playOnPly, side: ownSide ?? moverAt(playOnPly) }}
          onTryAgain={review.state === "done" && blunders.length > 0 ? tryAgain : undefined}
          onTurn={() => replace({ ...route, ply, near: opponentOf(near) })}
          onClose={() => setMoreOpen(false)}
        />
      )}
    </Table>
  );
}

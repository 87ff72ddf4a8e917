import "./game.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, currentView, inOrder, update } from "../app/backend";
import { useScreenAwake } from "../app/device";
import { useSettled } from "../app/hooks";
import { startAt } from "../app/navigation";
import { GameBoard } from "../board/GameBoard";
import { showTime } from "../board/Motion";
import { RecentMoves } from "../board/RecentMoves";
import { useSelection } from "../board/selection";
import { Actions, Status, Table } from "../board/Table";
import type { GameView, Move, Side } from "../generated/backend";
import { t } from "../i18n";
import {
  describeFight,
  describeMode,
  describeMove,
  describeOutcome,
  nameSide,
  opponentOf,
  ownSide,
} from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Army } from "./Army";
import { useComputerTurn } from "./computer";
import { type GameSheet, GameSheets } from "./GameSheets";

export function GameScreen(): JSX.Element | null {
  const { game } = currentView();
  useEffect(() => {
    if (!game) startAt();
  }, [game]);
  return game && <Game key={game.id} game={game} />;
}

function describeTurn({ mode, board, computerToMove, outcome }: GameView): string {
  if (outcome) return describeOutcome(outcome);
  if (computerToMove) return t.thinking;
  return ownSide(mode) ? t.yourTurn : t.sideToMove(t.sides[board.turn]);
}

function Game({ game }: { game: GameView }): JSX.Element {
  const { board, mode, outcome } = game;
  const seating = mode.type === "twoPlayers" ? currentView().settings.seating : undefined;
  const [sheet, setSheet] = useState<GameSheet>();
  const [sheetSide, setSheetSide] = useState<Side>();
  const [hint, setHint] = useState<{ position: string; move: Move }>();
  const selection = useSelection(
    board,
    outcome || game.computerToMove ? undefined : (mv) => update("play_move", { mv }),
  );
  useComputerTurn(game);
  useScreenAwake(mode.type === "twoPlayers" && !outcome);

  // The board turns only once the move has been seen.
  const settledTurn = useSettled(board.turn, showTime(board.lastMove) + 150);
  const near = ownSide(mode) ?? (seating === "turning" ? settledTurn : "red");
  const isFacing = seating === "faceToFace";

  const hinted = hint?.position === board.position ? hint.move : undefined;
  const fight = !outcome && board.lastMove && describeFight(board.lastMove);
  const status = selection.remark ?? (hinted && t.about(t.hint, hinted)) ?? (fight || describeTurn(game));
  const close = (): void => setSheet(undefined);
  const undo = (): Promise<void> => inOrder(() => update("undo", {})).then(close);
  const askHint = (): Promise<void> => call("hint", {}).then((move) => setHint({ position: board.position, move }));

  const army = (side: Side): JSX.Element => (
    <Army side={side} name={nameSide(mode, side)} board={board} isToMove={!outcome && board.turn === side} />
  );
  const controls = (side: Side): JSX.Element => (
    <>
      {army(side)}
      <Status text={status} silent />
      <Actions onUse={() => setSheetSide(side)}>
        <Button icon="home" label={t.home} onPress={() => startAt()} />
        {mode.type !== "ranked" && <Button icon="undo" label={t.undo} disabled={!game.canUndo} onPress={undo} />}
        {mode.type === "practice" && !outcome && (
          <Button icon="hint" label={t.hint} disabled={game.computerToMove} onPress={askHint} />
        )}
        {outcome ? (
          <Button icon="trophy" label={t.result} onPress={close} />
        ) : game.stuck ? (
          <Button icon="again" label={t.stuck} onPress={() => setSheet("stuck")} />
        ) : (
          <Button
            icon="flag"
            label={t.resign}
            disabled={isFacing && side !== board.turn}
            onPress={() => setSheet("resign")}
          />
        )}
        <Button icon="more" label={t.more} onPress={() => setSheet("more")} />
      </Actions>
    </>
  );

  return (
    <Table
      variant={isFacing ? "facing" : "game"}
      title={describeMode(mode)}
      ply={board.ply}
      above={(isFacing ? controls : army)(opponentOf(near))}
      board={<GameBoard board={board} near={near} selection={selection} arrow={hinted} faceToFace={isFacing} />}
    >
      {!isFacing && <RecentMoves board={board} />}
      {controls(near)}
      <div class="visually-hidden" role="log">
        <p key={board.ply}>{`${board.lastMove ? describeMove(board.lastMove) : ""} ${describeTurn(game)}`}</p>
        <p key={status}>{status === selection.remark || hinted ? status : ""}</p>
      </div>

      <div class={isFacing && sheetSide === opponentOf(near) ? "for-far-side" : undefined}>
        <GameSheets game={game} sheet={sheet} setSheet={setSheet} onUndo={undo} />
      </div>
    </Table>
  );
}

import "./game.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, currentView, inOrder, update } from "../base/backend";
import { useScreenAwake } from "../base/device";
import { useSettled } from "../base/hooks";
import { startAt } from "../base/navigation";
import { opponentOf } from "../base/sides";
import { GameBoard } from "../board/GameBoard";
import { showTime } from "../board/Motion";
import { RecentMoves } from "../board/RecentMoves";
import { useSelection } from "../board/selection";
import { Actions, Status, Table } from "../board/Table";
import type { GameView, Move, Side } from "../generated/backend";
import { t } from "../i18n";
import { describeFight, describeMode, describeMove, describeOutcome, nameSide } from "../i18n/describe";
import { Announcer } from "./Announcer";
import { ArmyBar } from "./ArmyBar";
import { useComputerTurn } from "./computer";
import { GameButtons } from "./GameButtons";
import { type GameSheet, GameSheets } from "./GameSheets";

export function GameScreen(): JSX.Element | null {
  const { game } = currentView();
  useEffect(() => {
    if (!game) startAt();
  }, [game]);
  return game && <Game key={game.id} game={game} />;
}

function describeTurn({ ownSide, board, computerToMove, outcome }: GameView): string {
  if (outcome) return describeOutcome(outcome);
  if (computerToMove) return t.thinking;
  return ownSide ? t.yourTurn : t.sideToMove(t.sides[board.turn]);
}

function describeState(game: GameView): { news: string; spoken: string } {
  const [lastMove] = game.board.recentMoves;
  const turn = describeTurn(game);
  const fight = !game.outcome && lastMove && describeFight(lastMove);
  return { news: fight ? `${fight} ${turn}` : turn, spoken: lastMove ? `${describeMove(lastMove)} ${turn}` : turn };
}

type Parts = Record<"army" | "buttons", JSX.Element>;

function Game({ game }: { game: GameView }): JSX.Element {
  const { actions, board, mode, outcome, ownSide, seating } = game;
  const [sheet, setSheet] = useState<GameSheet>();
  const [sheetSide, setSheetSide] = useState<Side>();
  const [hint, setHint] = useState<{ position: string; move: Move }>();
  const selection = useSelection(board, actions.move ? (mv) => update("play_move", { mv }) : undefined);
  useComputerTurn(game);
  useScreenAwake(!outcome);

  // The board turns only once the move has been seen.
  const turnedTo = useSettled(seating === "turning" ? board.turn : "red", showTime(board) + 150);
  const near = ownSide ?? turnedTo;
  const isFacing = seating === "faceToFace";

  const hinted = hint?.position === board.position ? hint.move : undefined;
  const { news, spoken } = useMemo(() => describeState(game), [game]);
  const status = selection.remark ?? (hinted && t.about(t.hint, hinted)) ?? news;
  const undo = (): Promise<void> => inOrder(() => update("undo", {})).then(() => setSheet(undefined));
  const askHint = (): Promise<void> => call("hint", {}).then((move) => setHint({ position: board.position, move }));

  // A touch changes none of these, and must be painted quickly.
  const [nearParts, farParts] = useMemo(() => {
    const partsOf = (side: Side): Parts => ({
      army: (
        <ArmyBar side={side} name={nameSide(mode, side)} board={board} isToMove={!outcome && board.turn === side} />
      ),
      buttons: (
        <Actions onUse={() => setSheetSide(side)}>
          <GameButtons
            game={game}
            side={isFacing ? side : game.seat}
            setSheet={setSheet}
            onUndo={undo}
            onHint={askHint}
          />
        </Actions>
      ),
    });
    return [partsOf(near), partsOf(opponentOf(near))];
  }, [game, near]);
  const controls = ({ army, buttons }: Parts): JSX.Element => (
    <>
      {army}
      <Status text={status} silent />
      {buttons}
    </>
  );

  return (
    <Table
      variant={isFacing ? "facing" : "game"}
      title={describeMode(mode)}
      ply={board.ply}
      above={isFacing ? controls(farParts) : farParts.army}
      board={<GameBoard board={board} near={near} selection={selection} arrow={hinted} faceToFace={isFacing} />}
    >
      {!isFacing && <RecentMoves board={board} />}
      {controls(nearParts)}
      <Announcer move={spoken} remark={status === news ? "" : status} />

      <div class={isFacing && sheetSide === opponentOf(near) ? "for-far-side" : undefined}>
        <GameSheets game={game} sheet={sheet} setSheet={setSheet} onUndo={undo} />
      </div>
    </Table>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, publish } from "../base/backend";
import { useScreenAwake } from "../base/device";
import { cue } from "../base/feedback";
import { pause, useLoaded } from "../base/hooks";
import { GameBoard } from "../board/GameBoard";
import { showTime } from "../board/Motion";
import { useSelection } from "../board/selection";
import { Actions, Status, Table } from "../board/Table";
import type { Exercise, ExerciseView, Move } from "../generated/backend";
import { t } from "../i18n";
import { describeMove } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { BackButton } from "../widgets/Page";

/** How long a wrong move stays on the board before it is taken back. */
const REGRET_MS = 500;

interface ExerciseProps {
  exercise: Exercise;
  title: string;
  above?: ComponentChildren;
  task: (opened: ExerciseView) => string;
  /** Why a legal move was not the one wanted. */
  wrong: string;
  nextLabel: string;
  onNext: () => void;
}

/** A position to solve on the board: a lesson's step, a puzzle or a blunder. */
export function ExerciseTable(props: ExerciseProps): JSX.Element {
  const opened = useLoaded(() => call("open_exercise", { exercise: props.exercise }), []);
  if (opened) return <Solving {...props} opened={opened} />;
  return (
    <Table variant="exercise" title={props.title} above={props.above} board={null}>
      <Status text="" />
      <Actions>
        <BackButton />
      </Actions>
    </Table>
  );
}

function Solving(props: ExerciseProps & { opened: ExerciseView }): JSX.Element {
  const { exercise, opened } = props;
  const [board, setBoard] = useState(opened.board);
  const [played, setPlayed] = useState<Move[]>([]);
  const [phase, setPhase] = useState<"asking" | "watching" | "wrong" | "solved" | "helped">("asking");
  const [solution, setSolution] = useState<{ position: string; move: Move }>();

  const attempt = async (mv: Move): Promise<void> => {
    const { after, result, view } = await call("attempt_exercise", { exercise, played, mv });
    publish(view);
    setBoard(after);
    setPhase("watching");
    const isLast = result.type === "solved" || result.type === "helped";
    void pause(showTime(after) + (isLast ? 0 : REGRET_MS)).then(() => {
      if (result.type === "continue") setPlayed([...played, mv, result.reply]);
      if (!isLast) setBoard(result.type === "continue" ? result.board : board);
      setPhase(result.type === "continue" ? "asking" : result.type);
    });
  };
  const isOpen = phase === "asking" || phase === "wrong";
  const isOver = phase === "solved" || phase === "helped";
  const selection = useSelection(board, isOpen ? attempt : undefined);
  useScreenAwake(!isOver);

  useEffect(() => {
    if (phase === "wrong") cue("wrong");
    if (phase === "solved") cue("right");
  }, [phase]);

  const showSolution = async (): Promise<void> =>
    setSolution({ position: board.position, move: await call("exercise_solution", { exercise, played }) });
  const [lastMove] = board.recentMoves;
  const arrow = solution?.position === board.position ? solution.move : undefined;
  const task = props.task(opened);
  const feedback = phase === "wrong" ? props.wrong : played.length > 0 ? t.keepGoing : undefined;
  // A lesson's task is long, and its mark stays on the board. Any other task stays in the words.
  const withTask = (news: string | undefined): string =>
    news && exercise.type === "lesson" ? news : [news, task].filter(Boolean).join(" ");
  const guidance = selection.piece
    ? t.about(t.piece(selection.piece), exercise.type === "lesson" ? withTask(feedback) : task)
    : withTask(selection.remark ?? feedback);

  return (
    <Table
      variant="exercise"
      title={props.title}
      above={props.above}
      ply={board.ply}
      board={
        <GameBoard
          board={board}
          near={opened.board.turn}
          selection={selection}
          arrow={arrow}
          target={isOpen ? opened.targets[played.length / 2] : undefined}
        />
      }
    >
      <Status
        text={phase === "solved" ? t.solved : phase === "helped" ? t.helped : guidance}
        tone={phase === "solved" ? "good" : phase === "wrong" ? "problem" : undefined}
      />
      <p class="visually-hidden" role="log">
        {arrow ? t.about(t.hint, arrow) : lastMove && describeMove(lastMove)}
      </p>
      <Actions>
        <BackButton />
        {isOver ? (
          <Button primary label={props.nextLabel} onPress={props.onNext} />
        ) : (
          <>
            <Button icon="hint" label={t.showMove} disabled={!isOpen} onPress={showSolution} />
            {exercise.type !== "lesson" && <Button icon="next" label={t.skip} onPress={props.onNext} />}
          </>
        )}
      </Actions>
    </Table>
  );
}

import "./learn.css";
import type { JSX } from "preact";
import { call } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { leaveScreen, open, replace } from "../base/navigation";
import type { ExerciseView, PuzzleList, PuzzleProgress } from "../generated/backend";
import { t } from "../i18n";
import { Row } from "../widgets/Button";
import { optionsOf } from "../widgets/Choice";
import { Icon } from "../widgets/Icon";
import { Page } from "../widgets/Page";
import { ExerciseTable } from "./ExerciseTable";
import { useToday } from "./today";

type Group = (puzzle: PuzzleProgress) => boolean;

/** The grade or theme that "Next" stays within. */
let chosenGroup: Group = () => true;

function usePuzzles(): PuzzleList | undefined {
  const day = useToday();
  return useLoaded(() => call("puzzles", { day }), [day]);
}

/** The group's next unsolved puzzle after `index`, or its next one at all once all are solved. */
function nextIn(puzzles: PuzzleProgress[], group: Group, index: number): number | undefined {
  const onward = puzzles.map((_, offset) => (index + 1 + offset) % puzzles.length);
  const members = onward.filter((other) => other !== index && puzzles[other] && group(puzzles[other]));
  return members.find((other) => !puzzles[other]?.solved) ?? members[0];
}

function describePuzzle({ grade, theme, helped }: PuzzleProgress): string {
  return [t.grades[grade], t.themes[theme], helped && t.wasHelped].filter(Boolean).join(" · ");
}

export function Puzzles(): JSX.Element {
  const { puzzles, daily } = usePuzzles() ?? { puzzles: [], daily: 0 };
  const begin = (group: Group, index = nextIn(puzzles, group, -1)): void => {
    chosenGroup = group;
    if (index !== undefined) open({ screen: "puzzle", index });
  };
  const row = (title: string, group: Group): JSX.Element => {
    const members = puzzles.filter(group);
    const solved = members.filter((puzzle) => puzzle.solved).length;
    const helped = members.filter((puzzle) => puzzle.helped).length;
    const progress = <progress aria-hidden="true" value={solved} max={Math.max(members.length, 1)} />;
    return (
      <Row
        key={title}
        title={title}
        detail={t.solvedOf(solved, members.length) + (helped > 0 ? ` · ${t.helpedCount(helped)}` : "")}
        trailing={progress}
        onPress={() => begin(group)}
      />
    );
  };
  const today = puzzles[daily];

  return (
    <Page title={t.puzzles}>
      <Row
        primary
        leading={<Icon name={today?.solved ? "check" : "calendar"} />}
        title={t.dailyPuzzle}
        detail={today && (today.solved ? t.completed : describePuzzle(today))}
        onPress={() => begin(() => true, daily)}
      />
      <section class="list">
        <h2 class="section-title">{t.byGrade}</h2>
        {optionsOf(t.grades).map(({ value, label }) => row(label, (puzzle) => puzzle.grade === value))}
      </section>
      <section class="list">
        <h2 class="section-title">{t.byTheme}</h2>
        {optionsOf(t.themes).map(({ value, label }) => row(label, (puzzle) => puzzle.theme === value))}
      </section>
    </Page>
  );
}

function describeGoal({ board, goal }: ExerciseView): string {
  return t.about(t.sideToMove(t.sides[board.turn]), goal?.type === "winGame" ? t.winIn(goal.moves) : t.winMaterial);
}

export function PuzzleScreen({ index }: { index: number }): JSX.Element {
  const puzzles = usePuzzles()?.puzzles ?? [];
  const [puzzle, next] = [puzzles[index], nextIn(puzzles, chosenGroup, index)];
  return (
    <ExerciseTable
      exercise={{ type: "puzzle", index }}
      title={t.puzzleNumber(index + 1)}
      above={<p class="subtitle">{puzzle && describePuzzle(puzzle)}</p>}
      task={describeGoal}
      wrong={t.notBest}
      nextLabel={t.next}
      onNext={() => (next === undefined ? leaveScreen() : replace({ screen: "puzzle", index: next }))}
    />
  );
}

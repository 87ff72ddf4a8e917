import "./learn.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, currentView, inOrder, update } from "../base/backend";
import { cue } from "../base/feedback";
import { useLoaded } from "../base/hooks";
import { open, replace, startAt } from "../base/navigation";
import { SetupBoard, useSwapping } from "../board/SetupBoard";
import { Actions, Status, Table } from "../board/Table";
import { type Edit, type Lesson, SETUP_TO_MEND, type SetupView } from "../generated/backend";
import { t } from "../i18n";
import { Button, Row } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { BackButton, Page } from "../widgets/Page";
import { ExerciseTable } from "./ExerciseTable";

function Done({ isDone, otherwise }: { isDone: boolean; otherwise: number }): JSX.Element {
  if (!isDone) return <span class="medal">{otherwise}</span>;
  return (
    <span class="medal done" role="img" aria-label={t.completed}>
      <Icon name="check" />
    </span>
  );
}

export function Lessons(): JSX.Element {
  const lessons = useLoaded(() => call("lessons", {}), [currentView().revision]);
  const next = lessons?.find(({ done }) => !done)?.lesson;
  return (
    <Page
      title={t.lessons}
      actions={next && <Button primary label={t.start} onPress={() => open({ screen: "lesson", lesson: next })} />}
    >
      <ol class="list">
        {lessons?.map(({ lesson, done }, index) => (
          <li key={lesson}>
            <Row
              leading={<Done isDone={done} otherwise={index + 1} />}
              title={t.lessonTitles[lesson]}
              onPress={() => open({ screen: "lesson", lesson })}
            />
          </li>
        ))}
      </ol>
    </Page>
  );
}

export function LessonScreen({ lesson }: { lesson: Lesson }): JSX.Element | null {
  const lessons = useLoaded(() => call("lessons", {}), []);
  const [step, setStep] = useState(0);
  if (!lessons) return null;

  const index = lessons.findIndex((other) => other.lesson === lesson);
  const [steps, following] = [lessons[index]?.steps ?? 0, lessons[index + 1]?.lesson];
  const isLastStep = step + 1 >= steps;
  const nextLesson = (): void =>
    following ? replace({ screen: "lesson", lesson: following }) : startAt({ screen: "newGame" });
  const ending = {
    title: `${index + 1}. ${t.lessonTitles[lesson]}`,
    nextLabel: !isLastStep ? t.next : following ? t.nextLesson : t.playComputer,
    onNext: isLastStep ? nextLesson : () => setStep(step + 1),
  };
  if (lesson === "formation") return <FormationLesson {...ending} />;

  const words = t.lessonSteps[lesson][step];
  return (
    <ExerciseTable
      key={step}
      {...ending}
      exercise={{ type: "lesson", lesson, step }}
      above={<progress class="steps" aria-label={t.lessons} value={step + 1} max={steps} />}
      task={() => words?.task ?? ""}
      wrong={words?.wrong ?? ""}
    />
  );
}

interface FormationLessonProps {
  title: string;
  nextLabel: string;
  onNext: () => void;
}

function FormationLesson({ title, nextLabel, onNext }: FormationLessonProps): JSX.Element {
  const [setup, setSetup] = useState<SetupView>();
  const edit = async (change: Edit | null): Promise<void> => {
    const edited = await inOrder(() => call("edit_setup", { setup: setup?.setup ?? SETUP_TO_MEND, edit: change }));
    setSetup(edited);
    if (edited.faults.length > 0) return;
    cue("right");
    await update("complete_lesson", { lesson: "formation" });
  };
  const { input, remark } = useSwapping(setup, edit);
  const isLegal = setup?.faults.length === 0;

  useEffect(() => void edit(null), []);

  return (
    <Table variant="arrange" title={title} board={<SetupBoard setup={setup} side="red" input={input} />}>
      <Status text={t.formationTask} silent />
      <Status text={remark ?? (isLegal ? t.solved : "")} tone={isLegal ? "good" : "problem"} />
      <Actions>
        <BackButton />
        <Button primary label={nextLabel} disabled={!isLegal} onPress={onNext} />
      </Actions>
    </Table>
  );
}

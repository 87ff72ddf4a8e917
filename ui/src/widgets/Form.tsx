import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../base/backend";
import { showToast } from "../base/toast";
import { t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

export interface Submission {
  run: (task: () => Promise<unknown>) => void;
  isBusy: boolean;
  problem: string | undefined;
  clear: () => void;
}

/** A problem with what was typed, in words for the player. */
export class Objection extends Error {}

/** Keeps a refusal beside the field that caused it, with what was typed still there. */
export function useSubmission(): Submission {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const isShown = useRef(true);
  useEffect(() => () => void (isShown.current = false), []);
  const report = (thrown: unknown): void => {
    const text = thrown instanceof Objection ? thrown.message : describeError(reasonOf(thrown));
    if (isShown.current) setProblem(text);
    // A late answer must still be seen.
    else if (reasonOf(thrown).type !== "cancelled") showToast(text);
  };
  const run = (task: () => Promise<unknown>): void => {
    setBusy(true);
    setProblem(undefined);
    void task()
      .catch(report)
      .finally(() => setBusy(false));
  };
  return { run, isBusy, problem, clear: () => setProblem(undefined) };
}

interface FormProps {
  submission: Submission;
  action: string;
  /** Shown until there is an answer, where that may take long. */
  progress?: string;
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ submission, action, progress, onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        submission.run(() => onSubmit((name) => (data.get(name) as string | null) ?? ""));
      }}
    >
      {children}
      {submission.problem && (
        <p class="problem" role="alert">
          {submission.problem}
        </p>
      )}
      {progress && submission.isBusy && (
        <p role="status" class="muted">
          {progress}
        </p>
      )}
      <Button primary label={action} disabled={submission.isBusy} />
    </form>
  );
}

interface PromptProps {
  title: string;
  label?: string;
  initial?: string | null;
  onSubmit: (text: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line of text: a name, unless labelled otherwise. */
export function Prompt({ title, label = t.name, initial, onSubmit, onClose }: PromptProps): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      <Form submission={useSubmission()} action={t.save} onSubmit={(field) => onSubmit(field("text")).then(onClose)}>
        <label class="field">
          {label}
          <input name="text" defaultValue={initial ?? ""} autocomplete="off" autocapitalize="off" autofocus />
        </label>
      </Form>
    </Sheet>
  );
}

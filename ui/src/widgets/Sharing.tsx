import { host } from "#host";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { call, Refusal } from "../base/backend";
import { readFile } from "../base/files";
import { useLoaded } from "../base/hooks";
import { type Export, type Import, LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "./Button";
import { FileButton } from "./FileButton";
import { Form, useSubmission } from "./Form";
import { Sheet } from "./Sheet";

function refuseIfLarge(bytes: number): void {
  if (bytes > LIMITS.importBytes) throw new Refusal({ type: "import", cause: { type: "tooLarge" } });
}

interface ImportProps {
  title: string;
  explanation: string;
  onImport: (source: Import) => Promise<unknown>;
  onClose: () => void;
}

export function ImportSheet({ title, explanation, onImport, onClose }: ImportProps): JSX.Element {
  const submission = useSubmission();
  const importText = async (text: string): Promise<unknown> => {
    refuseIfLarge(text.length);
    return onImport({ text });
  };
  const importFile = async (file: File): Promise<unknown> => {
    refuseIfLarge(file.size);
    return onImport({ file: await readFile(file) });
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{explanation}</p>
      <FileButton
        label={t.chooseFile}
        accept="text/plain,application/octet-stream,.txt,.jql"
        onPick={(file) => submission.run(() => importFile(file))}
      />
      <Form submission={submission} action={t.import} onSubmit={(field) => importText(field("text"))}>
        <label class="field">
          {t.pasteHere}
          <textarea name="text" rows={5} spellcheck={false} autocapitalize="off" />
        </label>
      </Form>
    </Sheet>
  );
}

function copySelecting(field: HTMLTextAreaElement | null): void {
  field?.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Over plain HTTP there is no other way to copy.
  if (!document.execCommand("copy")) throw new Error("the browser refused to copy");
}

export function ExportSheet({ subject, onClose }: { subject: Export; onClose: () => void }): JSX.Element {
  const text = useLoaded(() => call("export_text", { export: subject }), []) ?? "";
  const { run, problem } = useSubmission();
  const field = useRef<HTMLTextAreaElement>(null);
  const [done, setDone] = useState("");
  const copy = async (): Promise<void> => {
    if (host.isInsecure) copySelecting(field.current);
    else await navigator.clipboard.writeText(text);
    setDone(t.copied);
  };
  const saveFile = async (): Promise<void> => {
    const file = await call("export_file", { export: subject });
    setDone((await call("offer_file", { file })) ? t.fileSaved : "");
  };
  return (
    <Sheet title={t.export} onClose={onClose}>
      <textarea ref={field} aria-label={t.export} rows={7} readOnly value={text} />
      <p role="status" class={problem && "problem"}>
        {problem ?? done}
      </p>
      <div class="button-row">
        <Button
          icon="export"
          label={subject.type === "formation" ? t.saveJql : t.saveFile}
          onPress={() => run(saveFile)}
        />
        <Button primary icon="copy" label={t.copy} onPress={() => run(copy)} />
      </div>
    </Sheet>
  );
}

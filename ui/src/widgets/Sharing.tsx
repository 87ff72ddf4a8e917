import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { call, Refusal } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { type Export, type Import, LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "./Button";
import { Form, useSubmission } from "./Form";
import { Sheet } from "./Sheet";

function refuseIfLarge(bytes: number): void {
  if (bytes > LIMITS.importBytes) throw new Refusal({ type: "import", cause: { type: "tooLarge" } });
}

async function readFile(file: File): Promise<Import> {
  refuseIfLarge(file.size);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return { file: { name: file.name, bytes: btoa(bytes.join("")) } };
}

interface ImportProps {
  title: string;
  explanation: string;
  onImport: (source: Import) => Promise<unknown>;
  onClose: () => void;
}

export function ImportSheet({ title, explanation, onImport, onClose }: ImportProps): JSX.Element {
  const submission = useSubmission();
  const picker = useRef<HTMLInputElement>(null);
  const importText = async (text: string): Promise<unknown> => {
    refuseIfLarge(text.length);
    return onImport({ text });
  };
  const importPicked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) submission.run(() => readFile(file).then(onImport));
    // Picking the same file again, once mended, must count as a change.
    input.value = "";
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{explanation}</p>
      <Button icon="import" label={t.chooseFile} onPress={() => picker.current?.click()} />
      {/* Without `accept`, iOS offers the camera, which ends an app that has not asked for it. */}
      <input
        ref={picker}
        type="file"
        accept="text/plain,application/octet-stream,.txt,.jql"
        hidden
        onChange={(event) => importPicked(event.currentTarget)}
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

export function ExportSheet({ subject, onClose }: { subject: Export; onClose: () => void }): JSX.Element {
  const text = useLoaded(() => call("export_text", { export: subject }), []) ?? "";
  const { run, problem } = useSubmission();
  const [done, setDone] = useState("");
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    setDone(t.copied);
  };
  const saveFile = async (): Promise<void> => {
    const file = await call("export_file", { export: subject });
    setDone((await call("offer_file", { file })) ? t.fileSaved : "");
  };
  return (
    <Sheet title={t.export} onClose={onClose}>
      <textarea aria-label={t.export} rows={7} readOnly value={text} />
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

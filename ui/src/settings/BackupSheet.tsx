import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, publish, Refusal } from "../base/backend";
import { dateParts, readFile } from "../base/files";
import { LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { FileButton } from "../widgets/FileButton";
import { useSubmission } from "../widgets/Form";
import { Sheet } from "../widgets/Sheet";

export function BackupSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { run, isBusy, problem } = useSubmission();
  // A function, since a restore may change the language.
  const [done, setDone] = useState<{ say: () => string }>();

  const save = async (): Promise<void> => {
    const file = await call("back_up", { date: dateParts(new Date()).join("-") });
    const isSaved = await call("offer_file", { file });
    setDone(isSaved ? { say: () => t.fileSaved } : undefined);
  };
  const restore = async (picked: File): Promise<void> => {
    if (picked.size > LIMITS.backupBytes) throw new Refusal({ type: "backup", cause: "tooLarge" });
    const { restored, view } = await call("restore", { file: await readFile(picked) });
    publish(view);
    setDone({ say: () => t.restored(restored.games, restored.players) });
  };

  return (
    <Sheet title={t.backup} onClose={onClose}>
      <p>{t.backupDetail}</p>
      <p class="muted">{t.restoreDetail}</p>
      <p role="status" class={problem && "problem"}>
        {isBusy ? t.loading : (problem ?? done?.say())}
      </p>
      <div class="button-row">
        <FileButton
          label={t.restore}
          accept="application/octet-stream,application/gzip,.luzhanqi"
          disabled={isBusy}
          onPick={(picked) => run(() => restore(picked))}
        />
        <Button primary icon="export" label={t.saveBackup} disabled={isBusy} onPress={() => run(save)} />
      </div>
    </Sheet>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, currentView, update } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { leaveScreen } from "../base/navigation";
import { SetupBoard } from "../board/SetupBoard";
import type { DraftOwner, Formation } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Prompt } from "../widgets/Form";
import { Page } from "../widgets/Page";
import { ExportSheet, ImportSheet } from "../widgets/Sharing";
import { Confirm } from "../widgets/Sheet";
import { editDraft, sideOf } from "./draft";

type Open =
  | { sheet: "save" | "export"; formation: Formation; name?: string }
  | { sheet: "delete"; name: string }
  | { sheet: "import" };

export function Formations({ owner }: { owner: DraftOwner }): JSX.Element {
  const draft = useLoaded(() => call("draft", { owner }), []);
  const saved = useLoaded(() => call("formations", {}), [currentView().revision]);
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const use = async (formation: Formation): Promise<void> => {
    await editDraft(owner, { type: "load", formation });
    leaveScreen();
  };
  const current = draft?.faults.length === 0 ? draft.setup : undefined;
  const withCurrent = (sheet: "save" | "export") => () => current && setOpen({ sheet, formation: current });

  return (
    <Page
      title={t.myFormations}
      actions={
        <Button primary icon="bookmark" label={t.saveCurrent} disabled={!current} onPress={withCurrent("save")} />
      }
    >
      <div class="button-row">
        <Button icon="import" label={t.import} onPress={() => setOpen({ sheet: "import" })} />
        <Button icon="export" label={t.export} disabled={!current} onPress={withCurrent("export")} />
      </div>
      {draft && !current && <p class="problem">{t.mendFirst}</p>}
      {saved?.length === 0 && <p class="muted">{t.noFormations}</p>}
      <ul class="formations">
        {saved?.map(({ name, formation }) => (
          <li key={name} class="card">
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <SetupBoard setup={formation} side={sideOf(owner)} />
            <div class="button-row">
              <Button icon="trash" iconOnly label={t.delete} onPress={() => setOpen({ sheet: "delete", name })} />
              <Button
                icon="export"
                iconOnly
                label={t.export}
                onPress={() => setOpen({ sheet: "export", formation: formation.setup, name })}
              />
              <Button label={t.use} onPress={() => use(formation.setup)} />
            </div>
          </li>
        ))}
      </ul>

      {open?.sheet === "save" && (
        <Prompt
          title={t.saveCurrent}
          onSubmit={(name) => update("save_formation", { name, formation: open.formation })}
          onClose={close}
        />
      )}
      {open?.sheet === "export" && (
        <ExportSheet
          subject={{ type: "formation", formation: open.formation, name: open.name ?? null }}
          onClose={close}
        />
      )}
      {open?.sheet === "delete" && (
        <Confirm
          title={open.name}
          text={t.deleteFormationQuestion}
          action={t.delete}
          onConfirm={() => update("delete_formation", { name: open.name })}
          onClose={close}
        />
      )}
      {open?.sheet === "import" && (
        <ImportSheet
          title={t.importFormation}
          explanation={t.importFormationDetail}
          onImport={(source) => update("import_formation", { source, name: t.imported }).then(close)}
          onClose={close}
        />
      )}
    </Page>
  );
}

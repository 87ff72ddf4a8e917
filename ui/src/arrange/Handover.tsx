import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inOrder, update } from "../base/backend";
import { replace } from "../base/navigation";
import { Tile } from "../board/Tile";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { SeatingChoice } from "../widgets/SeatingChoice";
import { Confirm } from "../widgets/Sheet";

/** Hides Red's formation while the device changes hands. */
export function Handover(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const arrangeAnew = async (): Promise<void> => {
    await inOrder(() => update("arrange_anew", {}));
    replace({ screen: "arrange", owner: "red" });
  };
  const next = (
    <Button
      primary
      label={t.sideArranges(t.sides.black)}
      onPress={() => replace({ screen: "arrange", owner: "black" })}
    />
  );
  return (
    <Page title={t.handover} actions={next}>
      <div class="card handover">
        <Tile side="black" kind="flag" />
        <p>{t.handoverDetail}</p>
      </div>
      <SeatingChoice />
      <Button icon="again" label={t.arrangeAnew} onPress={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t.arrangeAnew}
          text={t.arrangeAnewDetail}
          action={t.start}
          onConfirm={arrangeAnew}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

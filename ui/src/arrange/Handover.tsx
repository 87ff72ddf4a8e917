import type { JSX } from "preact";
import { replace } from "../base/navigation";
import { Tile } from "../board/Tile";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { SeatingChoice } from "../widgets/SeatingChoice";

/** Hides Red's formation while the device changes hands. */
export function Handover(): JSX.Element {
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
    </Page>
  );
}

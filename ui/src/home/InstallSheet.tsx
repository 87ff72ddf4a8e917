import type { JSX } from "preact";
import type { InstallOffer } from "../base/host";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Sheet } from "../widgets/Sheet";

export function InstallSheet({ offer, onClose }: { offer: InstallOffer; onClose: () => void }): JSX.Element {
  return (
    <Sheet title={t.install} onClose={onClose}>
      <p>{t.installDetail}</p>
      {offer.type === "prompt" ? (
        <Button primary icon="import" label={t.install} onPress={offer.accept} />
      ) : (
        <>
          <ol class="install-steps">
            {t.installSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p class="muted">{t.installKeepsApart}</p>
        </>
      )}
    </Sheet>
  );
}

import "./about.css";
import type { JSX } from "preact";
import { call, currentView, reasonOf } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { open } from "../base/navigation";
import { type CommandError, VERSION } from "../generated/backend";
import licencesUrl from "../generated/licences.txt?url";
import { t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Row } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { Page } from "../widgets/Page";

export function About(): JSX.Element {
  const { server } = currentView();
  return (
    <Page title={t.aboutApp}>
      <p>{t.about(t.appName, t.version(VERSION))}</p>
      <section class="card list">
        <h2>{t.privacy}</h2>
        {t.privacyText.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </section>
      {server && <Operator server={server} />}
      <Row
        title={t.licences}
        detail={t.licencesDetail}
        trailing={<Icon name="next" />}
        onPress={() => open({ screen: "licences" })}
      />
    </Page>
  );
}

function Operator({ server }: { server: string }): JSX.Element {
  const answer = useLoaded<{ contact?: string | null; problem?: CommandError }>(
    () =>
      call("operator_contact", {}).then(
        (contact) => ({ contact }),
        (thrown: unknown) => ({ problem: reasonOf(thrown) }),
      ),
    [server],
  );
  const text = answer?.problem ? describeError(answer.problem) : (answer?.contact ?? t.noContact);
  return (
    <section class="card list">
      <h2>{t.operator}</h2>
      <p class="muted">{server}</p>
      <p class="selectable" role="status">
        <bdi>{answer ? text : t.loading}</bdi>
      </p>
    </section>
  );
}

export function Licences(): JSX.Element {
  const text = useLoaded(() => fetch(licencesUrl).then((response) => response.text()), []);
  return (
    <Page title={t.licences}>
      {text?.split(/\n={80}\n\n/).map((section, index) => (
        <p key={index} class="licence selectable" lang="en">
          {section.replace(/(?<=\S) *\n *(?=\S)/g, " ")}
        </p>
      ))}
    </Page>
  );
}

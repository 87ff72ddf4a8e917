import { host } from "#host";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { latestView } from "../base/backend";
import { nextPaint, useLoaded } from "../base/hooks";
import { routes } from "../base/navigation";
import { Home } from "../home/Home";
import { shownLanguage, t } from "../i18n";
import { describeError } from "../i18n/describe";
import { sendWhenDue } from "../ranking/sending";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { Notices } from "./Notices";
import { connect, openingFailure } from "./startup";

const hasView = computed(() => latestView.value !== null);
const hasBackendAnswered = computed(() => Boolean(latestView.value?.revision));

export function App(): JSX.Element {
  const isLoading = !hasBackendAnswered.value && !openingFailure.value && !host.loss?.value;
  return (
    <>
      {isLoading && <div class="loading" />}
      {shownLanguage.value && <Content />}
    </>
  );
}

function Content(): JSX.Element | null {
  const loss = host.loss?.value;
  const reload = (): void => location.reload();
  if (loss?.type === "displaced") {
    return (
      <Page title={t.displaced} isRoot actions={<Button primary label={t.useHere} onPress={reload} />}>
        <p role="alert">{t.displacedDetail}</p>
      </Page>
    );
  }
  const failure = loss ?? openingFailure.value;
  if (!failure) return hasView.value ? <Screens /> : null;
  return (
    <Page title={t.cannotOpen} isRoot actions={<Button primary label={t.retry} onPress={loss ? reload : connect} />}>
      <p role="alert">{describeError(failure)}</p>
      <p>{t.nothingChanged}</p>
    </Page>
  );
}

/** All but the home screen loads after the home screen has painted. */
function Screens(): JSX.Element {
  const route = routes.value.at(-1);
  const others = useLoaded(() => nextPaint().then(() => import("./screens")), []);
  useEffect(sendWhenDue, []);

  return (
    <>
      <Notices />
      {route ? others?.screenFor(route) : <Home />}
    </>
  );
}

import { host } from "#host";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { currentView, latestView } from "../base/backend";
import { isVisible } from "../base/device";
import { nextPaint, useLoaded } from "../base/hooks";
import { routes } from "../base/navigation";
import { Home } from "../home/Home";
import { shownLanguage, t } from "../i18n";
import { describeError } from "../i18n/describe";
import { keepSending } from "../ranking/sending";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { Notices } from "./Notices";
import { connect, openingFailure } from "./startup";

export function App(): JSX.Element {
  const isLoading = !latestView.value?.revision && !openingFailure.value && !host.loss?.value;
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
  if (!failure) return latestView.value && <Screens />;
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

  const { player, points, server, saveFailure } = currentView();
  useEffect(() => {
    keepSending();
    addEventListener("online", keepSending);
    return () => removeEventListener("online", keepSending);
  }, [player, points, server, saveFailure, isVisible.value]);

  return (
    <>
      <Notices />
      {route ? others?.screenFor(route) : <Home />}
    </>
  );
}

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Home } from "../home/Home";
import { shownLanguage, t } from "../i18n";
import { describeError } from "../i18n/describe";
import { sendWins } from "../ranking/outbox";
import { Button } from "../widgets/Button";
import { Page } from "../widgets/Page";
import { currentView, latestView } from "./backend";
import { isVisible } from "./device";
import { nextPaint, useLoaded } from "./hooks";
import { routes } from "./navigation";
import { Notices } from "./Notices";
import { connect, openingFailure } from "./startup";
import { useStore } from "./store";

export function App(): JSX.Element | null {
  const view = useStore(latestView);
  const language = useStore(shownLanguage);
  const failure = useStore(openingFailure);
  if (!language) return null;
  if (view) return <Screens />;
  return (
    <Page title={t.cannotOpen} isRoot actions={<Button primary label={t.retry} onPress={connect} />}>
      <p role="alert">{failure && describeError(failure)}</p>
      <p>{t.nothingChanged}</p>
    </Page>
  );
}

/** All but the home screen loads after the home screen has painted. */
function Screens(): JSX.Element {
  const route = useStore(routes).at(-1);
  const others = useLoaded(() => nextPaint().then(() => import("./screens")), []);

  const { player, points } = currentView();
  const visible = useStore(isVisible);
  useEffect(() => {
    if (!visible) return undefined;
    const send = (): void => void sendWins();
    send();
    addEventListener("online", send);
    return () => removeEventListener("online", send);
  }, [player, points, visible]);

  return (
    <>
      <Notices />
      {route ? others?.screenFor(route) : <Home />}
    </>
  );
}

import { host } from "#host";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { call, currentView } from "../base/backend";
import { useLoaded } from "../base/hooks";
import { t } from "../i18n";
import { ServerSetting } from "../widgets/ServerSetting";
import { Account } from "./Account";
import { OnlineBoard } from "./OnlineBoard";
import { keepSending, lastSending } from "./sending";

export function Online(): JSX.Element | null {
  const sending = lastSending.value;
  const { revision, server } = currentView();
  const online = useLoaded(() => call("online", {}), [sending, revision]);
  useEffect(keepSending, []);
  if (!online) return null;
  if (!server) {
    return (
      <>
        {host.isInsecure && <p>{t.insecurePage}</p>}
        <p>{t.noServerDetail}</p>
        <ServerSetting />
      </>
    );
  }
  return (
    <>
      <Account online={online} problem={sending.problem} />
      <OnlineBoard key={server} online={online} />
      <ServerSetting />
    </>
  );
}

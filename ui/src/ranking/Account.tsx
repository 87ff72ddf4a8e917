import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, currentView } from "../base/backend";
import type { CommandError, OnlineView } from "../generated/backend";
import { t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button, Row } from "../widgets/Button";
import { Icon } from "../widgets/Icon";
import { Sheet } from "../widgets/Sheet";
import { ChangePassword, DeleteAccount, SignIn } from "./AccountSheets";
import { refreshAccount } from "./sending";

export function Account({ online, problem }: { online: OnlineView; problem: CommandError | undefined }): JSX.Element {
  const { account, waiting, isHeld, refused } = online;
  const { server, expiredAccount } = currentView();
  const hitch = problem ? describeError(problem) : isHeld ? t.rejections.unknownEngineVersion : "";
  const [sheet, setSheet] = useState<"signIn" | "signUp" | "account" | "password" | "delete">();
  const close = (): void => setSheet(undefined);
  const signOut = (): void => {
    close();
    void call("sign_out", {}).then(refreshAccount);
  };

  return (
    <div class="list">
      {!account && expiredAccount && <p class="problem">{t.signInExpired(expiredAccount)}</p>}
      {account ? (
        <Row
          leading={<Icon name="person" />}
          title={account}
          detail={server ?? ""}
          trailing={<Icon name="more" />}
          onPress={() => setSheet("account")}
        />
      ) : (
        <div class="button-row">
          <Button primary={expiredAccount !== null} label={t.signIn} onPress={() => setSheet("signIn")} />
          <Button primary={expiredAccount === null} label={t.signUp} onPress={() => setSheet("signUp")} />
        </div>
      )}
      <p class="muted" role="status">
        {waiting > 0 && `${t.winsWaiting(waiting)} ${account ? hitch : t.signInToSend}`}
      </p>
      {refused.length > 0 && (
        <div class="card list">
          <strong>{t.refusedTitle}</strong>
          {refused.map(({ level, reason, count }) => (
            <p key={level + reason}>
              {t.about(`${t.levels[level]}${count > 1 ? ` ×${count}` : ""}`, t.rejections[reason])}
            </p>
          ))}
          <Button label={t.ok} onPress={() => call("dismiss_refusals", {}).then(refreshAccount)} />
        </div>
      )}

      {(sheet === "signIn" || sheet === "signUp") && <SignIn create={sheet === "signUp"} onClose={close} />}
      {sheet === "account" && (
        <Sheet title={account ?? ""} onClose={close}>
          <Button label={t.signOut} onPress={signOut} />
          <Button icon="key" label={t.changePassword} onPress={() => setSheet("password")} />
          <Button icon="trash" label={t.deleteAccount} onPress={() => setSheet("delete")} />
        </Sheet>
      )}
      {sheet === "password" && <ChangePassword onClose={close} />}
      {sheet === "delete" && <DeleteAccount onClose={close} />}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, currentView } from "../base/backend";
import { type CommandError, LIMITS, type OnlineView } from "../generated/backend";
import { t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button, Row } from "../widgets/Button";
import { Form, useSubmission } from "../widgets/Form";
import { Icon } from "../widgets/Icon";
import { Confirm, Sheet } from "../widgets/Sheet";
import { keepSending, lastSending } from "./sending";

/** Shows the change at once, and sends whatever can be sent now. */
function refresh(): void {
  lastSending.value = {};
  keepSending();
}

export function Account({ online, problem }: { online: OnlineView; problem: CommandError | undefined }): JSX.Element {
  const { account, waiting, isHeld, refused } = online;
  const { server } = currentView();
  const hitch = problem ? describeError(problem) : isHeld ? t.rejections.unknownEngineVersion : "";
  const [sheet, setSheet] = useState<"signIn" | "signUp" | "account" | "delete">();
  const close = (): void => setSheet(undefined);
  const signOut = (): void => {
    close();
    void call("sign_out", {}).then(refresh);
  };

  return (
    <div class="list">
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
          <Button label={t.signIn} onPress={() => setSheet("signIn")} />
          <Button primary label={t.signUp} onPress={() => setSheet("signUp")} />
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
          <Button label={t.ok} onPress={() => call("dismiss_refusals", {}).then(refresh)} />
        </div>
      )}

      {(sheet === "signIn" || sheet === "signUp") && (
        <SignIn create={sheet === "signUp"} server={server ?? ""} onClose={close} />
      )}
      {sheet === "account" && (
        <Sheet title={account ?? ""} onClose={close}>
          <Button label={t.signOut} onPress={signOut} />
          <Button icon="trash" label={t.deleteAccount} onPress={() => setSheet("delete")} />
        </Sheet>
      )}
      {sheet === "delete" && (
        <Confirm
          title={t.deleteAccount}
          text={t.deleteAccountDetail}
          action={t.delete}
          onConfirm={() => call("delete_account", {}).finally(refresh)}
          onClose={close}
        />
      )}
    </div>
  );
}

function SignIn({ create, server, onClose }: { create: boolean; server: string; onClose: () => void }): JSX.Element {
  const action = create ? t.signUp : t.signIn;
  const submit = async (field: (name: string) => string): Promise<void> => {
    await call("sign_in", { name: field("name"), password: field("password"), create });
    onClose();
    refresh();
  };
  return (
    <Sheet title={action} onClose={onClose}>
      <p class="muted">{create ? t.signUpDetail(server, LIMITS.shortestPassword) : server}</p>
      <Form submission={useSubmission()} action={action} onSubmit={submit}>
        <label class="field">
          {t.name}
          <input name="name" defaultValue={currentView().name ?? ""} autocomplete="username" autocapitalize="off" />
        </label>
        <label class="field">
          {t.password}
          <input name="password" type="password" autocomplete={create ? "new-password" : "current-password"} />
        </label>
      </Form>
    </Sheet>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, currentView, isOnlineRefusal } from "../base/backend";
import { showToast } from "../base/toast";
import { LIMITS } from "../generated/backend";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Form, Objection, useSubmission } from "../widgets/Form";
import { Sheet } from "../widgets/Sheet";
import { newPassword, PasswordField } from "./passwords";
import { refreshAccount } from "./sending";

interface Closable {
  onClose: () => void;
}

export function SignIn({ create, onClose }: Closable & { create: boolean }): JSX.Element {
  const { server, name, expiredAccount } = currentView();
  const [isCreating, setCreating] = useState(create);
  // The name may be the player's own, made by a request whose answer was lost.
  const [mayExist, setMayExist] = useState(false);
  const submission = useSubmission();
  const isWaiting = useRef(false);
  useEffect(() => () => void (isWaiting.current && call("stop_signing_in", {})), []);

  const submit = async (field: (name: string) => string): Promise<void> => {
    const password = isCreating ? newPassword(field, "password") : field("password");
    isWaiting.current = true;
    try {
      await call("sign_in", { name: field("name"), password, create: isCreating });
    } catch (thrown) {
      if (!isOnlineRefusal(thrown, "nameTaken")) throw thrown;
      setMayExist(true);
      throw new Objection(`${t.onlineErrors.nameTaken} ${t.signInIfYours}`);
    } finally {
      isWaiting.current = false;
    }
    onClose();
    await refreshAccount();
  };
  const signInInstead = (): void => {
    submission.clear();
    setCreating(false);
  };

  const action = isCreating ? t.signUp : t.signIn;
  return (
    <Sheet title={action} onClose={onClose}>
      <p class="muted">{isCreating ? t.signUpDetail(server ?? "", LIMITS.shortestPassword) : server}</p>
      <Form submission={submission} action={action} progress={t.waitingForServer} onSubmit={submit}>
        <label class="field">
          {t.name}
          <input name="name" defaultValue={expiredAccount ?? name ?? ""} autocomplete="username" autocapitalize="off" />
        </label>
        <PasswordField name="password" label={t.password} isNew={isCreating} />
      </Form>
      {isCreating && mayExist && <Button label={t.signIn} onPress={signInInstead} />}
    </Sheet>
  );
}

export function ChangePassword({ onClose }: Closable): JSX.Element {
  const submit = async (field: (name: string) => string): Promise<void> => {
    const change = { current: field("current"), new: newPassword(field, "new") };
    await call("change_password", change).finally(refreshAccount);
    onClose();
    showToast(t.passwordChanged);
  };
  return (
    <Sheet title={t.changePassword} onClose={onClose}>
      <Form submission={useSubmission()} action={t.save} progress={t.waitingForServer} onSubmit={submit}>
        <PasswordField name="current" label={t.currentPassword} />
        <PasswordField name="new" label={t.newPassword} isNew />
      </Form>
    </Sheet>
  );
}

export function DeleteAccount({ onClose }: Closable): JSX.Element {
  const submit = async (): Promise<void> => {
    try {
      await call("delete_account", {}).finally(refreshAccount);
    } catch (thrown) {
      throw isOnlineRefusal(thrown, "signedOut") ? new Objection(t.signInToDelete) : thrown;
    }
    onClose();
    showToast(t.accountDeleted);
  };
  return (
    <Sheet title={t.deleteAccount} onClose={onClose}>
      <Form submission={useSubmission()} action={t.delete} progress={t.waitingForServer} onSubmit={submit}>
        <p>{t.deleteAccountDetail}</p>
      </Form>
    </Sheet>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Objection } from "../widgets/Form";

interface PasswordFieldProps {
  name: string;
  label: string;
  /** A new password cannot be reset, so it is either seen or typed twice. */
  isNew?: boolean;
}

export function PasswordField({ name, label, isNew }: PasswordFieldProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  const autocomplete = isNew ? "new-password" : "current-password";
  return (
    <>
      <div class="password">
        <label class="field">
          {label}
          <input
            name={name}
            {...(isShown ? { type: "text" } : { type: "password" })}
            autocomplete={autocomplete}
            autocapitalize="off"
            spellcheck={false}
          />
        </label>
        <Button label={isShown ? t.hide : t.show} onPress={() => setShown(!isShown)} />
      </div>
      {isNew && isShown && <input type="hidden" name="isSeen" value="true" />}
      {isNew && !isShown && (
        <label class="field">
          {t.typeAgain}
          <input name="again" type="password" autocomplete={autocomplete} />
        </label>
      )}
    </>
  );
}

export function newPassword(field: (name: string) => string, name: string): string {
  if (!field("isSeen") && field("again") !== field(name)) throw new Objection(t.passwordsDiffer);
  return field(name);
}

import "./notices.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { currentView, reasonOf, update } from "../base/backend";
import { showToast, toast } from "../base/toast";
import { t } from "../i18n";
import { describeError } from "../i18n/describe";
import { Button } from "../widgets/Button";
import { Sheet } from "../widgets/Sheet";

const TOAST_MS = 5000;
const SAVE_RETRY_MS = 5000;

/** No failed command goes unseen. */
export function reportFailures(): void {
  addEventListener("unhandledrejection", (event) => {
    const reason = reasonOf(event.reason);
    if (reason.type !== "internal") event.preventDefault();
    if (reason.type !== "cancelled") showToast(describeError(reason));
  });
}

export function Notices(): JSX.Element {
  const { recovery, saveFailure, revision } = currentView();
  const shown = toast.value;
  const retrySave = (): void => void update("retry_save", {});
  const dismissRecovery = (): void => void update("dismiss_recovery", {});

  useEffect(() => {
    const timer = shown ? setTimeout(() => (toast.value = null), TOAST_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  useEffect(() => {
    const timer = saveFailure ? setTimeout(retrySave, SAVE_RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [revision]);

  return (
    <>
      <div class="notices" role="alert">
        {saveFailure && (
          <div class="notice failure">
            <span>
              {t.saveFailed} <small lang="en">{saveFailure}</small>
            </span>
            <Button label={t.retry} onPress={retrySave} />
          </div>
        )}
        {shown && <div class="notice">{shown.text}</div>}
      </div>
      {recovery && (
        <Sheet title={t.recoveryTitle} onClose={dismissRecovery}>
          <p>{t.recovery[recovery]}</p>
          <Button primary label={t.ok} onPress={dismissRecovery} />
        </Sheet>
      )}
    </>
  );
}

import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { openSheets } from "../base/navigation";
import { absorbEarlyTaps, absorbSecondTap, isShielded } from "../base/taps";
import { t } from "../i18n";
import { Button } from "./Button";

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const close = (): void => latestOnClose.current();
    element?.showModal();
    absorbEarlyTaps();
    openSheets.value = [...openSheets.value, close];
    return () => {
      element?.close();
      absorbSecondTap();
      openSheets.value = openSheets.value.filter((other) => other !== close);
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={onClose}
      onClick={(event) => {
        if (event.target === dialog.current && !isShielded()) onClose();
      }}
    >
      <div class="sheet-body">
        <header>
          <h2 id={titleId} tabIndex={-1}>
            <bdi>{title}</bdi>
          </h2>
          <Button icon="cross" iconOnly label={t.close} onPress={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  /** What the button that changes nothing says, if not Cancel. */
  refusal?: string;
  onConfirm: () => unknown;
  onClose: () => void;
}

export function Confirm({ title, text, action, refusal = t.cancel, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="button-row">
        <Button label={refusal} onPress={onClose} />
        <Button primary label={action} onPress={confirm} />
      </div>
    </Sheet>
  );
}

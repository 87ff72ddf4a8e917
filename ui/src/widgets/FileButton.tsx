import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface FileButtonProps {
  label: string;
  /** Without it iOS offers the camera, which ends an app that has not asked for it. */
  accept: string;
  disabled?: boolean;
  onPick: (file: File) => void;
}

export function FileButton({ label, accept, disabled, onPick }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Picking the same file again, once mended, must count as a change.
    input.value = "";
  };
  return (
    <>
      <Button icon="import" label={label} disabled={disabled} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" accept={accept} hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

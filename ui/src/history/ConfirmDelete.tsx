import type { JSX } from "preact";
import { update } from "../base/backend";
import { t } from "../i18n";
import { Confirm } from "../widgets/Sheet";

interface ConfirmDeleteProps {
  game: number;
  onDeleted: () => unknown;
  onClose: () => void;
}

export function ConfirmDelete({ game, onDeleted, onClose }: ConfirmDeleteProps): JSX.Element {
  const remove = (): Promise<unknown> => update("delete_game", { game }).then(onDeleted);
  return (
    <Confirm
      title={t.deleteGameQuestion}
      text={t.deleteGameDetail}
      action={t.delete}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}

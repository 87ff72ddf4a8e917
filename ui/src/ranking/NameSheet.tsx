import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, update } from "../base/backend";
import { showToast } from "../base/toast";
import { t } from "../i18n";
import { Button } from "../widgets/Button";
import { Confirm, Sheet } from "../widgets/Sheet";

interface NameSheetProps {
  name: string;
  isHidden: boolean;
  onClose: () => void;
}

/** What can be done about another player's name. */
export function NameSheet({ name, isHidden, onClose }: NameSheetProps): JSX.Element {
  const [isReporting, setReporting] = useState(false);
  const title = isHidden ? t.hiddenName : name;
  const toggle = (): Promise<void> => update("hide_name", { name, hidden: !isHidden }).then(onClose);
  const report = (): Promise<void> => call("report_name", { name }).then(() => showToast(t.reported));

  if (isReporting) {
    return <Confirm title={title} text={t.reportDetail} action={t.report} onConfirm={report} onClose={onClose} />;
  }
  return (
    <Sheet title={title} onClose={onClose}>
      <Button icon="person" label={isHidden ? t.showName : t.hideName} onPress={toggle} />
      <Button icon="flag" label={t.report} onPress={() => setReporting(true)} />
    </Sheet>
  );
}

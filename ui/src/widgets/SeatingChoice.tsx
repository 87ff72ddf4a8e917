import type { JSX } from "preact";
import { changeSetting, currentView } from "../base/backend";
import { t } from "../i18n";
import { Choice, optionsOf } from "./Choice";

export function SeatingChoice(): JSX.Element {
  return (
    <Choice
      legend={t.seating}
      layout="stacked"
      options={optionsOf(t.seatings).map((option) => ({ ...option, detail: t.seatingDetails[option.value] }))}
      value={currentView().settings.seating}
      onChange={(seating) => changeSetting({ seating })}
    />
  );
}

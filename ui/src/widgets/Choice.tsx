import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";

export interface Option<T> {
  value: T;
  label: string;
  detail?: string;
  picture?: JSX.Element;
  lang?: string;
}

interface ChoiceProps<T> {
  legend: string;
  hideLegend?: boolean;
  options: Option<T>[];
  value: T | null;
  onChange: (value: T) => void;
  layout?: "stacked" | "pairs" | "fives";
}

/** Radio buttons drawn as tiles. */
export function Choice<T>({ legend, hideLegend, options, value, onChange, layout }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name}>
      <p id={name} class={hideLegend ? "visually-hidden" : "legend"}>
        {legend}
      </p>
      <div class={classes("choice", layout)}>
        {options.map((option) => (
          <label key={option.label} class="option" lang={option.lang}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.picture}
            <span>{option.label}</span>
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
    </div>
  );
}

/** An option for each entry of a table of labels. */
export function optionsOf<T extends string>(labels: Record<T, string>): Option<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

interface SwitchProps {
  label: string;
  detail?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, detail, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="button row">
      <span class="row-text">
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input class="switch" type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}

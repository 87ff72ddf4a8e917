import type { ComponentChildren, JSX } from "preact";
import { useIsNew } from "../base/hooks";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  label: string;
  icon?: IconName;
  /** Without one, the button submits its form. */
  onPress?: () => unknown;
  primary?: boolean;
  /** Keeps the label for screen readers only. */
  iconOnly?: boolean;
  disabled?: boolean;
}

export function Button({ label, icon, onPress, primary, iconOnly, disabled }: ButtonProps): JSX.Element {
  const isNew = useIsNew();
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={classes("button", primary && "primary", isNew && "new", iconOnly && "icon-only")}
      disabled={disabled}
      onClick={() => onPress?.()}
    >
      {icon && <Icon name={icon} />}
      <span class={iconOnly ? "visually-hidden" : undefined}>{label}</span>
    </button>
  );
}

interface RowProps {
  title: string;
  detail?: string | undefined;
  leading?: ComponentChildren;
  trailing?: ComponentChildren;
  primary?: boolean;
  onPress: () => unknown;
}

/** A wide button with a title and a line beneath it. */
export function Row({ title, detail, leading, trailing, primary, onPress }: RowProps): JSX.Element {
  return (
    <button type="button" class={classes("button row", primary && "primary")} onClick={() => onPress()}>
      {leading}
      <span class="row-text">
        <bdi>{title}</bdi>
        {detail && <small>{detail}</small>}
      </span>
      {trailing}
    </button>
  );
}

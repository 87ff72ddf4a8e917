import type { ComponentChildren, ButtonHTMLAttributes, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { absorbSecondTap } from "../base/taps";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  label: string;
  icon?: IconName;
  /** Without this or `handlers`, the button submits its form. */
  onPress?: () => unknown;
  primary?: boolean;
  /** Keeps the label for screen readers only. */
  iconOnly?: boolean;
  disabled?: boolean;
  handlers?: ButtonHTMLAttributes;
}

export function Button({ label, icon, onPress, primary, iconOnly, disabled, handlers }: ButtonProps): JSX.Element {
  useLayoutEffect(absorbSecondTap, [label]);
  return (
    <button
      type={onPress || handlers ? "button" : "submit"}
      class={classes("button", primary && "primary", iconOnly && "icon-only")}
      disabled={disabled}
      onClick={() => onPress?.()}
      {...handlers}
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
  useLayoutEffect(absorbSecondTap, []);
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

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { back } from "../base/navigation";
import { useKeptScroll } from "../base/place";
import { t } from "../i18n";
import { Button } from "./Button";

/** Takes the focus as its screen opens, so that a screen reader says where the player is. */
export function Title({ text, hidden }: { text: string; hidden?: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} class={hidden ? "visually-hidden" : undefined}>
      {text}
    </h1>
  );
}

export function BackButton(): JSX.Element {
  return <Button icon="back" iconOnly label={t.back} onPress={() => back()} />;
}

interface PageProps {
  title: string;
  /** Has nowhere to go back to. */
  isRoot?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that scrolls, with its actions under the thumb. */
export function Page({ title, isRoot, actions, children }: PageProps): JSX.Element {
  const scrolling = useKeptScroll();
  return (
    <main class="page">
      <div class="page-scroll" tabIndex={0} {...scrolling}>
        <div class="page-content">
          <Title text={title} />
          {children}
        </div>
      </div>
      <div class="page-actions">
        {!isRoot && <BackButton />}
        {actions}
      </div>
    </main>
  );
}

// What fingers do that the browser gets wrong for a game.

const DOUBLE_TAP_MS = 400;
/** On a slow phone a screen may take longer than a double tap to appear, with the second tap queued behind it. */
const SLOWEST_RESPONSE_MS = 1000;
const QUEUED_TAP_MS = 60;
const LONGEST_TAP_MS = 500;

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let lastTap = { x: 0, y: 0, at: -Infinity };
let shieldedUntil = 0;
let lowering: ReturnType<typeof setTimeout> | undefined;

function raiseShield(milliseconds: number): void {
  shieldedUntil = Math.max(shieldedUntil, performance.now() + milliseconds);
  shield.style.setProperty("--tap", `${lastTap.x}px ${lastTap.y}px`);
  // All else is inert under an open sheet.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (shield.parentElement !== parent) parent.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), shieldedUntil - performance.now());
}

/** For whatever puts new controls on the screen: the second tap of a double tap must not land on them. */
export function absorbSecondTap(): void {
  const elapsed = performance.now() - lastTap.at;
  if (elapsed < SLOWEST_RESPONSE_MS) raiseShield(Math.max(DOUBLE_TAP_MS - elapsed, QUEUED_TAP_MS));
}

/** A sheet may also open unasked, under a finger that is already on its way. */
export function absorbEarlyTaps(): void {
  raiseShield(DOUBLE_TAP_MS);
}

export function isShielded(): boolean {
  return shield.isConnected;
}

export function watchTaps(): void {
  const note = ({ clientX, clientY, target }: PointerEvent): void => {
    if (target !== shield) lastTap = { x: clientX, y: clientY, at: performance.now() };
  };
  addEventListener("pointerup", note, true);
  clickDespiteRestingFingers();
}

/** A browser makes no click while another finger, such as the thumb that holds a tablet, is on the screen. */
function clickDespiteRestingFingers(): void {
  let pressed: { identifier: number; at: number } | undefined;
  addEventListener("touchstart", ({ touches, changedTouches: [touch], timeStamp }) => {
    pressed = touch && touches.length > 1 ? { identifier: touch.identifier, at: timeStamp } : undefined;
  });
  addEventListener("touchend", (event) => {
    const [touch] = event.changedTouches;
    if (!touch || touch.identifier !== pressed?.identifier || event.timeStamp - pressed.at > LONGEST_TAP_MS) return;
    const control = document.elementFromPoint(touch.clientX, touch.clientY)?.closest<HTMLElement>("button, label");
    if (!control?.contains(touch.target as Node)) return;
    if (event.cancelable) event.preventDefault();
    control.click();
  });
}

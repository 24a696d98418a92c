// Hands the focus on when the control that has it goes away.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** Text fields are left out, since the focus there would bring up a phone's keyboard. */
const CONTROLS = 'button, select, summary, input:is([type="range"], [type="color"], [type="checkbox"])';

function isUsable(control: Element): boolean {
  return (
    !control.matches(":disabled") &&
    control.getClientRects().length > 0 &&
    getComputedStyle(control).visibility === "visible"
  );
}

/** Call it before an action. If that removes, hides or disables the focused control, the nearest one takes over. */
export function mindFocus(): void {
  const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  const place = controls.indexOf(document.activeElement as HTMLElement);
  if (place < 0) return;
  // The page has followed the action by the next frame.
  requestAnimationFrame(() => {
    const focused = document.activeElement;
    if (focused && focused !== document.body && isUsable(focused)) return;
    const nearest = [...controls.slice(0, place).reverse(), ...controls.slice(place)].find(isUsable);
    nearest?.focus({ preventScroll: true });
  });
}

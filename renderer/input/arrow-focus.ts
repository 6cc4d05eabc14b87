// Moves the focus among buttons by the arrow keys, going by where they are on the screen.
import { hasModifier } from './keys.ts';

/** How far `to` lies beyond `from` in a direction. Negative if it does not. */
const GAPS: Record<string, (from: DOMRect, to: DOMRect) => number> = {
  ArrowDown: (from, to) => to.top - from.bottom,
  ArrowUp: (from, to) => from.top - to.bottom,
  ArrowRight: (from, to) => (to.top === from.top ? to.left - from.right : -Infinity),
  ArrowLeft: (from, to) => (to.top === from.top ? from.left - to.right : -Infinity),
};

/** Neighbours that touch can overlap by a fraction of a pixel. */
const OVERLAP = 1;

export function focusByArrow(event: KeyboardEvent, buttons: readonly HTMLElement[]): void {
  const gapTo = GAPS[event.key];
  if (!gapTo || hasModifier(event)) return;
  event.preventDefault();
  const focused = buttons.find((button) => button === document.activeElement);
  if (!focused) {
    buttons[0]?.focus();
    return;
  }
  const from = focused.getBoundingClientRect();
  const [nearest] = buttons
    .map((button) => {
      const to = button.getBoundingClientRect();
      return { button, gap: Math.round(gapTo(from, to)), aside: Math.abs(to.left - from.left) };
    })
    .filter(({ gap }) => gap >= -OVERLAP)
    .sort((a, b) => a.gap - b.gap || a.aside - b.aside);
  nearest?.button.focus();
}

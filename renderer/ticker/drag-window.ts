/** A press that moves less than this is a click. */
const LEAST_DRAG_PIXELS = 4;
const MAIN_BUTTON = 0;

/** The ticker never takes the keyboard, and no window manager drags such a window. So the page has main move it. */
export function dragWindowBy(handle: HTMLElement): void {
  let press: PointerEvent | undefined;

  handle.addEventListener('pointerdown', (event) => {
    if (event.button === MAIN_BUTTON) press = event;
  });
  handle.addEventListener('pointermove', ({ screenX, screenY, pointerId, buttons }) => {
    if (!press || buttons === 0) return;
    const right = screenX - press.screenX;
    const down = screenY - press.screenY;
    // Once the handle has the pointer, no button under it is clicked.
    if (Math.hypot(right, down) >= LEAST_DRAG_PIXELS) handle.setPointerCapture(pointerId);
    if (handle.hasPointerCapture(pointerId)) window.ticker.send({ type: 'drag', right, down });
  });
  handle.addEventListener('pointerup', () => {
    press = undefined;
  });
  handle.addEventListener('lostpointercapture', () => window.ticker.send({ type: 'drop' }));
}

import { until } from './processes.ts';

/** A compositor passes motion on once a frame and a click at once, so wait for it to arrive. */
export const pointAt = (desktop, x, y) =>
  until(() => {
    desktop.xdotool('mousemove', x - 1, y, 'mousemove', x, y);
    const [left, top] = desktop.x('xdotool', 'getmouselocation').match(/\d+/g).map(Number);
    return Math.hypot(left - x, top - y) < 2;
  });

/** A real pointer, aimed at the page's elements. */
export function realInput(desktop, game, id) {
  const pointer = (script) => desktop.xdotool(...script.split(' '));
  const centre = async (locator) => {
    const box = await locator.boundingBox();
    const window = desktop.box(id);
    const pageWidth = await game.page.evaluate(() => innerWidth);
    const zoom = window.width / pageWidth;
    return [
      Math.round(window.x + (box.x + box.width / 2) * zoom),
      Math.round(window.y + (box.y + box.height / 2) * zoom),
    ];
  };
  return {
    id,
    centre,
    box: () => desktop.box(id),
    async click(locator, ...options) {
      await pointAt(desktop, ...(await centre(locator)));
      pointer(`click ${options.join(' ') || 1}`);
    },
    async drag([x, y], [toX, toY]) {
      await pointAt(desktop, x - 8, y);
      // A window manager needs to see the pointer travel, and time to take it over.
      const path = [0.1, 0.3, 0.6, 1].map((part) => {
        const stepX = Math.round(x + (toX - x) * part);
        const stepY = Math.round(y + (toY - y) * part);
        return `mousemove ${stepX} ${stepY} sleep 0.05`;
      });
      pointer(`mousedown 1 sleep 0.1 mousemove ${x} ${y} sleep 0.2 ${path.join(' ')} mouseup 1`);
    },
  };
}

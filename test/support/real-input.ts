/** A real pointer, aimed at the page's elements. */
export function realInput(desktop, game, id) {
  const pointer = (script) => desktop.xdotool(...script.split(' '));
  const centre = async (locator) => {
    const [box, window, width] = [
      await locator.boundingBox(),
      desktop.box(id),
      await game.page.evaluate(() => innerWidth),
    ];
    const zoom = window.width / width;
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
      const [x, y] = await centre(locator);
      pointer(`mousemove ${x - 1} ${y} mousemove ${x} ${y} click ${options.join(' ') || 1}`);
    },
    drag([x, y], [toX, toY]) {
      // A window manager needs to see the pointer travel, and time to take it over.
      const path = [0.1, 0.3, 0.6, 1].map(
        (part) =>
          `mousemove ${Math.round(x + (toX - x) * part)} ${Math.round(y + (toY - y) * part)} sleep 0.05`,
      );
      pointer(
        `mousemove ${x - 8} ${y} mousedown 1 sleep 0.1 mousemove ${x} ${y} sleep 0.2 ${path.join(' ')} mouseup 1`,
      );
    },
  };
}

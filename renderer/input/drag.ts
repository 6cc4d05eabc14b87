/** Less movement than this is an unsteady click. */
const DRAG_THRESHOLD = 6;

function positionAt({ clientX, clientY }: PointerEvent): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest('[data-position]');
}

function ghostOf({ dataset }: HTMLElement): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'peg ghost';
  ghost.textContent = dataset.symbol ?? '';
  ghost.dataset.hue = dataset.hue;
  return document.body.appendChild(ghost);
}

/** Lets anything with `data-symbol` be dragged onto anything with `data-position`. */
export function enablePegDragging(
  board: HTMLElement,
  onDrop: (symbol: string, position: number) => void,
): void {
  board.addEventListener('pointerdown', (down) => {
    const source =
      down.target instanceof Element && down.target.closest<HTMLElement>('[data-symbol]');
    const symbol = source && source.dataset.symbol;
    if (!symbol || down.button !== 0 || !board.querySelector('[data-position]')) return;

    const drag = new AbortController();
    const { signal } = drag;
    let ghost: HTMLElement | undefined;
    signal.addEventListener('abort', () => ghost?.remove());
    window.addEventListener(
      'pointermove',
      ({ clientX, clientY }) => {
        if (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_THRESHOLD)
          return;
        ghost ??= ghostOf(source);
        ghost.style.translate = `${clientX}px ${clientY}px`;
      },
      { signal },
    );
    window.addEventListener(
      'pointerup',
      (up) => {
        const target = ghost && positionAt(up);
        if (target && !target.contains(source)) onDrop(symbol, Number(target.dataset.position));
        drag.abort();
      },
      { signal },
    );
    window.addEventListener('pointercancel', () => drag.abort(), { signal });
  });
}

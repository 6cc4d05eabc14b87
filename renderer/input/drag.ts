import type { Edit } from '../../shared/play/entry.ts';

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

/** Lets anything with `data-symbol` be dragged onto anything with `data-position`, or off it. */
export function enablePegDragging(board: HTMLElement, act: (edit: Edit) => void): void {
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
        const [from, to] = [source.closest<HTMLElement>('[data-position]'), positionAt(up)];
        if (ghost && to && to !== from)
          act({ type: 'drop', symbol, position: Number(to.dataset.position) });
        else if (ghost && from && !to)
          act({ type: 'remove', position: Number(from.dataset.position) });
        drag.abort();
      },
      { signal },
    );
    window.addEventListener('pointercancel', () => drag.abort(), { signal });
  });
}

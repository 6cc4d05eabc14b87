// Dragging a peg with the pointer. Anything with `data-symbol` can be dragged onto anything with
// `data-position`, or off it.
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Edit } from '../../shared/play/entry.ts';

/** Less movement than this, in pixels, is an unsteady click. */
const DRAG_THRESHOLD = 6;
const MAIN_BUTTON = 0;

interface DragHost extends ReactiveControllerHost, HTMLElement {
  act(edit: Edit): void;
}

interface Drag {
  readonly source: HTMLElement;
  readonly symbol: string;
  readonly start: PointerEvent;
  /** The copy of the peg that follows the pointer, once it has moved far enough. */
  ghost?: HTMLElement;
}

function positionOf(element: Element | null): number | undefined {
  const position = element?.closest<HTMLElement>('[data-position]')?.dataset.position;
  return position === undefined ? undefined : Number(position);
}

function createGhost({ dataset }: HTMLElement): HTMLElement {
  const ghost = document.createElement('span');
  ghost.className = 'peg ghost';
  ghost.textContent = dataset.symbol ?? '';
  ghost.dataset.hue = dataset.hue;
  return document.body.appendChild(ghost);
}

export class PegDragging implements ReactiveController {
  readonly #host: DragHost;
  #drag: Drag | undefined;

  constructor(host: DragHost) {
    this.#host = host;
    host.addController(this);
    host.addEventListener('pointerdown', (event) => this.#start(event));
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #start(start: PointerEvent): void {
    const hasRow = this.#host.querySelector('[data-position]') !== null;
    if (start.button !== MAIN_BUTTON || !hasRow || !(start.target instanceof Element)) return;
    const source = start.target.closest<HTMLElement>('[data-symbol]');
    const symbol = source?.dataset.symbol;
    if (!source || !symbol) return;
    this.#stop();
    this.#drag = { source, symbol, start };
    window.addEventListener('pointermove', this.#move);
    window.addEventListener('pointerup', this.#drop);
    window.addEventListener('pointercancel', this.#stop);
  }

  readonly #move = ({ clientX, clientY }: PointerEvent): void => {
    const drag = this.#drag;
    if (!drag) return;
    const distance = Math.hypot(clientX - drag.start.clientX, clientY - drag.start.clientY);
    if (!drag.ghost && distance < DRAG_THRESHOLD) return;
    drag.ghost ??= createGhost(drag.source);
    drag.ghost.style.translate = `${clientX}px ${clientY}px`;
  };

  readonly #drop = ({ clientX, clientY }: PointerEvent): void => {
    const drag = this.#drag;
    this.#stop();
    if (!drag?.ghost) return;
    const from = positionOf(drag.source);
    const to = positionOf(document.elementFromPoint(clientX, clientY));
    if (to === from) return;
    if (to !== undefined) this.#host.act({ type: 'drop', symbol: drag.symbol, position: to });
    else if (from !== undefined) this.#host.act({ type: 'remove', position: from });
  };

  readonly #stop = (): void => {
    this.#drag?.ghost?.remove();
    this.#drag = undefined;
    window.removeEventListener('pointermove', this.#move);
    window.removeEventListener('pointerup', this.#drop);
    window.removeEventListener('pointercancel', this.#stop);
  };
}

// Says what a note means, beside anything with `data-meaning` that has the pointer or the focus.
// A `title` would not do, since it is not shown on focus.
import type { ReactiveController, ReactiveControllerHost } from 'lit';

const HAS_MEANING = '[data-meaning]';

/** A row takes the focus as a whole, so it tells of all its pegs. */
function meaningsIn(element: HTMLElement): string {
  const parts = [element, ...element.querySelectorAll<HTMLElement>(HAS_MEANING)];
  const lines = parts.flatMap(({ dataset }) => dataset.meaning?.split('\n') ?? []);
  return [...new Set(lines)].join('\n');
}

export class NoteTips implements ReactiveController {
  readonly #tip = document.createElement('div');
  #subject: HTMLElement | undefined;

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#tip.className = 'note-tip';
    this.#tip.popover = 'manual';
    // Screen readers have the same from each control's description.
    this.#tip.ariaHidden = 'true';
    host.addController(this);
    host.addEventListener('pointerover', ({ target }) => {
      this.#pointAt(target instanceof Element ? target.closest(HAS_MEANING) : null);
    });
    host.addEventListener('focusin', ({ target }) => this.#pointAt(target));
    host.addEventListener('pointerdown', this.#hide);
    host.addEventListener('pointerleave', this.#hide);
    host.addEventListener('focusout', this.#hide);
  }

  hostConnected(): void {
    document.body.append(this.#tip);
    document.addEventListener('keydown', this.#hide);
  }

  hostDisconnected(): void {
    this.#tip.remove();
    document.removeEventListener('keydown', this.#hide);
  }

  hostUpdated(): void {
    this.#draw();
  }

  readonly #hide = (): void => this.#pointAt(null);

  #pointAt(target: EventTarget | null): void {
    if (target === this.#subject) return;
    this.#subject = target instanceof HTMLElement ? target : undefined;
    this.#tip.hidePopover();
    this.#draw();
  }

  #draw(): void {
    const source = this.#subject;
    const text = source?.isConnected ? meaningsIn(source) : '';
    this.#tip.textContent = text;
    if (text) this.#tip.showPopover({ source });
    else this.#tip.hidePopover();
  }
}

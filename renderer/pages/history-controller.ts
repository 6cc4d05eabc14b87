import type { ReactiveController } from 'lit';

/** Calls back whenever the history changes, for as long as its host is on the page. */
export class HistoryController implements ReactiveController {
  readonly #onChange: () => void;
  #unsubscribe: (() => void) | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  hostConnected(): void {
    this.#unsubscribe = window.sidemind.onHistoryChange(this.#onChange);
  }

  hostDisconnected(): void {
    this.#unsubscribe?.();
  }
}

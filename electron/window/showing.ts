// Showing the window takes several steps, because on Linux each must wait for the window manager.
// This file has their order. floating-window.ts has what each of them does.

export interface ShowingSteps {
  /** Waits until the page has drawn itself, and connects to the X server if there is one. */
  prepare(): Promise<void>;
  /** Fetches the window from another workspace or the taskbar, and puts it on screen. */
  appear(): Promise<void>;
  /** Waits until the window manager has taken the window over, and undoes any move that it made. */
  restorePlace(): Promise<void>;
  takeKeyboard(): Promise<void>;
}

/** Runs the steps one at a time. Requests that come meanwhile follow as one. */
export class ShowingSequence {
  /** Resolves once the window is ready, and has been on screen unless it starts hidden. */
  readonly opened: Promise<void>;
  /** i3 and sway move a window that has just appeared. That must not be taken for a drag. */
  managerMayMoveWindow = false;
  readonly #steps: ShowingSteps;
  #isWanted: boolean;
  #running: Promise<void> | undefined;

  constructor(steps: ShowingSteps, startsHidden: boolean) {
    this.#steps = steps;
    this.#isWanted = !startsHidden;
    this.opened = this.#showWhileWanted(steps.prepare());
    this.#running = this.opened;
  }

  show(): Promise<void> {
    this.#isWanted = true;
    this.#running ??= this.#showWhileWanted();
    return this.#running;
  }

  /** Forgets a request that is still waiting, so that it cannot bring the window back. */
  putAway(): void {
    this.#isWanted = false;
  }

  async #showWhileWanted(preparation?: Promise<void>): Promise<void> {
    try {
      await preparation;
      while (this.#isWanted) {
        this.#isWanted = false;
        await this.#steps.appear();
        this.managerMayMoveWindow = true;
        await this.#steps.restorePlace();
        this.managerMayMoveWindow = false;
        await this.#steps.takeKeyboard();
      }
    } finally {
      this.managerMayMoveWindow = false;
      this.#running = undefined;
    }
  }
}

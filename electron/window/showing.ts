// Showing the window takes several steps, because on Linux each must wait for the window manager.
// This file has their order. floating-window.ts has what each of them does.
//
//   the first time:  loading ──▶ connecting ──┐
//   later:           idle ─────▶ appearing ───┴──▶ placing ──▶ focusing ──▶ idle
//
// A window that starts hidden is idle after `connecting`.

type ShowingStep =
  /** Waits until the page has drawn itself. */
  | 'loading'
  /** Connects to the X server, if there is one, and puts the window on screen if it is to be. */
  | 'connecting'
  /** Fetches the window from another workspace or the taskbar, and puts it on screen. */
  | 'appearing'
  /** Waits until the window manager has taken the window over, and undoes any move that it made. */
  | 'placing'
  /** Takes the keyboard, or else withdraws the call for attention. */
  | 'focusing';

export interface ShowRequest {
  /** Whether the window is to take the keyboard. */
  readonly focus: boolean;
  /** For the first request only: the window gets ready, but stays off the screen. */
  readonly staysHidden?: boolean;
}

type Showing =
  | { readonly step: 'idle' }
  | {
      readonly step: ShowingStep;
      readonly request: ShowRequest;
      /** A request that came meanwhile. It starts when this one has finished. */
      readonly waiting?: ShowRequest;
    };

type ShowingEvent =
  | { readonly type: 'show'; readonly request: ShowRequest }
  /** The window was hidden or minimised. */
  | { readonly type: 'put-away' }
  | { readonly type: 'step-done' | 'step-failed' };

const STEP_AFTER = {
  loading: 'connecting',
  connecting: 'placing',
  appearing: 'placing',
  placing: 'focusing',
} as const;

function stepAfter(step: ShowingStep, { staysHidden }: ShowRequest): ShowingStep | undefined {
  if (step === 'focusing' || (step === 'connecting' && staysHidden)) return undefined;
  return STEP_AFTER[step];
}

function nextShowing(state: Showing, event: ShowingEvent): Showing {
  if (state.step === 'idle') {
    return event.type === 'show' ? { step: 'appearing', request: event.request } : state;
  }
  switch (event.type) {
    case 'show':
      // Waiting requests become one, which takes the keyboard if any of them would have.
      return state.waiting?.focus ? state : { ...state, waiting: event.request };
    case 'put-away':
      return { ...state, waiting: undefined };
    case 'step-failed':
      return { step: 'idle' };
    case 'step-done': {
      const step = stepAfter(state.step, state.request);
      if (step) return { ...state, step };
      return state.waiting ? { step: 'appearing', request: state.waiting } : { step: 'idle' };
    }
  }
}

export type ShowingSteps = Record<ShowingStep, (request: ShowRequest) => Promise<void>>;

/** Runs the steps one at a time. It starts with the window's first showing. */
export class ShowingSequence {
  /** Resolves once the window is ready, and has been on screen unless it starts hidden. */
  readonly opened: Promise<void>;
  readonly #steps: ShowingSteps;
  #state: Showing;
  /** Resolves when the state is next `idle`. */
  #finished: Promise<void>;

  constructor(steps: ShowingSteps, first: ShowRequest) {
    this.#steps = steps;
    this.#state = { step: 'loading', request: first };
    this.#finished = this.#run();
    this.opened = this.#finished;
  }

  /** i3 and sway move a window that has just appeared. That must not be taken for a drag. */
  get managerMayMoveWindow(): boolean {
    return this.#state.step === 'connecting' || this.#state.step === 'placing';
  }

  show(request: ShowRequest): Promise<void> {
    const wasIdle = this.#state.step === 'idle';
    this.#send({ type: 'show', request });
    if (wasIdle) this.#finished = this.#run();
    return this.#finished;
  }

  /** Forgets a request that is still waiting, so that it cannot bring the window back. */
  putAway(): void {
    this.#send({ type: 'put-away' });
  }

  #send(event: ShowingEvent): void {
    this.#state = nextShowing(this.#state, event);
  }

  async #run(): Promise<void> {
    while (this.#state.step !== 'idle') {
      const { step, request } = this.#state;
      try {
        await this.#steps[step](request);
      } catch (error) {
        this.#send({ type: 'step-failed' });
        throw error;
      }
      this.#send({ type: 'step-done' });
    }
  }
}

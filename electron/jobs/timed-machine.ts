// Runs a state machine whose rules are pure functions. It supplies the clock and the one timer.

/** What a transition returns: the new state, and what must be done about it. */
export interface Step<State, Effect> {
  readonly state: State;
  readonly effects: readonly Effect[];
}

/** The event that a machine gets when the time that it asked for has come. */
export interface TimePassed {
  readonly type: 'time-passed';
}

/** Times are by `performance.now()`, which changing the computer's clock does not move. */
interface Definition<State, Event, Effect> {
  readonly initial: State;
  next(state: State, event: Event | TimePassed, now: number): Step<State, Effect>;
  /** When the state next changes without any event, or Infinity if it never does. */
  wakeAt(state: State): number;
  perform(effect: Effect): void;
}

/** Node fires a timer at once if its delay is longer than this. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export class TimedMachine<State, Event, Effect> {
  readonly #definition: Definition<State, Event, Effect>;
  #state: State;
  #timer: NodeJS.Timeout | undefined;

  constructor(definition: Definition<State, Event, Effect>) {
    this.#definition = definition;
    this.#state = definition.initial;
  }

  get state(): State {
    return this.#state;
  }

  send(event: Event | TimePassed): void {
    const now = performance.now();
    const { state, effects } = this.#definition.next(this.#state, event, now);
    this.#state = state;
    this.#wakeIn(this.#definition.wakeAt(state) - now);
    for (const effect of effects) this.#definition.perform(effect);
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#timer);
    if (ms === Infinity) return;
    const delayMs = Math.min(Math.ceil(ms), LONGEST_DELAY_MS);
    this.#timer = setTimeout(() => this.send({ type: 'time-passed' }), delayMs);
  }
}

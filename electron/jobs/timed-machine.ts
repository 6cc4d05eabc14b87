// Runs a state machine whose rules are pure functions. It supplies the clock and the one timer.
import { Alarm } from '../system/alarm.ts';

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

export class TimedMachine<State, Event, Effect> {
  readonly #definition: Definition<State, Event, Effect>;
  #state: State;
  readonly #alarm = new Alarm(() => this.send({ type: 'time-passed' }));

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
    this.#alarm.set(this.#definition.wakeAt(state));
    for (const effect of effects) this.#definition.perform(effect);
  }
}

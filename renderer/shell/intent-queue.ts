import type { Intent } from '../../shared/protocol/intent.ts';

/**
 * Sends intents to main one at a time. Keys can come faster than their answers, and a second
 * Ctrl+N must find the warning from the first already on show.
 */
export class IntentQueue {
  readonly #send: (intent: Intent) => void;
  /** The first has been sent, and is waiting for its answer. */
  readonly #intents: Intent[] = [];

  constructor(send: (intent: Intent) => void) {
    this.#send = send;
  }

  /** The intent that the next answer belongs to. */
  get awaited(): Intent | undefined {
    return this.#intents[0];
  }

  add(intent: Intent): void {
    this.#intents.push(intent);
    if (this.#intents.length === 1) this.#send(intent);
  }

  /** Call this when an answer has been dealt with. */
  sendNext(): void {
    this.#intents.shift();
    if (this.awaited) this.#send(this.awaited);
  }
}

import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Question, Tasks } from './worker.ts';

const SLOW_MS = 300;
/** An idle worker is ended, which gives back all of its memory. */
const IDLE_MS = 15_000;

export type Ask = <Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
) => Promise<ReturnType<Tasks[Task]>>;

/** A component's line to the solver. It does one job at a time, and starts its worker on first use. */
export class Solver implements ReactiveController {
  /** The job has run long enough to deserve a progress bar. */
  slow = false;
  readonly #host: ReactiveControllerHost;
  readonly #onFailure: (text: string) => void;
  #worker: Worker | undefined;
  #busy = false;
  #timer: number | undefined;

  constructor(host: ReactiveControllerHost, onFailure: (text: string) => void) {
    this.#host = host;
    this.#onFailure = onFailure;
    host.addController(this);
  }

  /** Cancels any earlier job, which simply never gets its answer. */
  run(job: (ask: Ask) => Promise<unknown>): void {
    this.cancel();
    this.#busy = true;
    this.#after(SLOW_MS, () => this.#setSlow(true));
    job((task, ...args) => this.#ask({ task, args })).then(
      () => this.#rest(),
      (error: unknown) => {
        this.#stop();
        this.#onFailure(
          `The coach is stuck: ${error instanceof Error ? error.message : 'it could not start'}`,
        );
      },
    );
  }

  /** A search cannot be interrupted from outside, so its worker goes with it. */
  cancel(): void {
    if (this.#busy) this.#stop();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  #ask<Answer>(question: Question): Promise<Answer> {
    const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(question);
    });
  }

  #rest(): void {
    this.#busy = false;
    this.#setSlow(false);
    this.#after(IDLE_MS, () => this.#stop());
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
    this.#setSlow(false);
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #setSlow(slow: boolean): void {
    if (slow !== this.slow) this.#host.requestUpdate();
    this.slow = slow;
  }
}

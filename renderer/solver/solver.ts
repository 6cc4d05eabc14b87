// How a component asks the solver something. The solver runs in a worker, off the page's thread.
import { type initialState, Task } from '@lit/task';
import { debounce } from 'es-toolkit';
import type { ReactiveController } from 'lit';
import { sentence } from '../../shared/base/sentence.ts';
import type { Component } from '../ui/component.ts';
import type { Question, Tasks } from './worker.ts';

/** An idle worker is ended, which gives back all of its memory. */
const IDLE_MS = 15_000;

/** Calls one of the functions listed in worker.ts. */
export type Ask = <Name extends keyof Tasks>(
  task: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** One worker, which starts on first use and ends with its component. */
class SolverWorker implements ReactiveController {
  #worker: Worker | undefined;
  readonly #endWhenIdle = debounce(() => this.#end(), IDLE_MS);

  constructor(host: Component) {
    host.addController(this);
  }

  /** A way to ask that stops working when `signal` is aborted. */
  askUntil(signal: AbortSignal): Ask {
    return (task, ...args) => this.#ask({ task, args }, signal);
  }

  hostDisconnected(): void {
    this.#end();
  }

  #ask<Reply>(question: Question, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    this.#endWhenIdle.cancel();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      // A search cannot be interrupted, so the only way to stop it is to end its worker.
      signal.onabort = () => this.#end();
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        signal.onabort = null;
        this.#endWhenIdle();
        resolve(data);
      };
      worker.postMessage(question);
    });
  }

  #end(): void {
    this.#endWhenIdle.cancel();
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

function reportTo(host: Component): (error: unknown) => void {
  return (error) => host.say(sentence('coach-is-stuck', { cause: String(error) }));
}

/** Runs `work` whenever `keys` change. An earlier run is stopped, and its answer never lands. */
export function solverTask<Result>(
  host: Component,
  keys: () => readonly unknown[],
  work: (ask: Ask) => Promise<Result>,
  onComplete?: (result: Result) => void,
): Task<readonly unknown[], Result> {
  const worker = new SolverWorker(host);
  return new Task(host, {
    args: keys,
    task: (_keys, { signal }) => work(worker.askUntil(signal)),
    onComplete,
    onError: reportTo(host),
  });
}

/** Runs `work` once each time that `run` is called, and never by itself. */
export function solverAction<Args extends readonly unknown[], Result>(
  host: Component,
  work: (ask: Ask, ...args: Args) => Promise<Result | typeof initialState>,
  onComplete: (result: Result) => void,
): Task<Args, Result> {
  const worker = new SolverWorker(host);
  return new Task<Args, Result>(host, {
    autoRun: false,
    task: (args, { signal }) => work(worker.askUntil(signal), ...args),
    onComplete,
    onError: reportTo(host),
  });
}

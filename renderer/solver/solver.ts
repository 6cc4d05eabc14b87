import { Task } from '@lit/task';
import type { ReactiveController } from 'lit';
import type { Component } from '../ui/component.ts';
import type { Question, Tasks } from './worker.ts';

/** An idle worker is ended, which gives back all of its memory. */
const IDLE_MS = 15_000;

export type Ask = <Name extends keyof Tasks>(
  task: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** A line to a worker, which starts on first use. */
class Line implements ReactiveController {
  #worker: Worker | undefined;
  #idle: number | undefined;

  ask<Reply>(question: Question, signal: AbortSignal): Promise<Reply> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    }));
    return new Promise((resolve, reject) => {
      // A search cannot be interrupted from outside, so its worker goes with it.
      signal.onabort = () => this.hostDisconnected();
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        signal.onabort = null;
        this.#idle = setTimeout(() => this.hostDisconnected(), IDLE_MS);
        resolve(data);
      };
      worker.postMessage(question);
    });
  }

  hostDisconnected(): void {
    clearTimeout(this.#idle);
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

/** Runs `job` whenever `keys` change. An earlier run is stopped, and its answer never lands. */
export function solverTask<Result>(
  host: Component,
  keys: () => readonly unknown[],
  job: (ask: Ask) => Promise<Result>,
  onComplete?: (result: Result) => void,
): Task<readonly unknown[], Result> {
  const line = new Line();
  host.addController(line);
  return new Task(host, {
    args: keys,
    task: (_keys, { signal }) => job((task, ...args) => line.ask({ task, args }, signal)),
    onComplete,
    onError: (error) => host.say(`The coach is stuck: ${String(error)}`),
  });
}

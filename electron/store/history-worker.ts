// Whatever reads the whole history runs on this thread, so that no key waits for it.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../shared/base/input-error.ts';
import type { Sentence } from '../../shared/base/sentence.ts';
import { tallyOf } from '../../shared/history/tally.ts';
import { describeCause } from '../system/causes.ts';
import { exportHistory, importHistory } from './exchange.ts';
import { readHistory } from './history.ts';

const tasks = {
  tally: (home: string) => tallyOf(readHistory(home)),
  import: importHistory,
  export: exportHistory,
};
export type Tasks = typeof tasks;

/** An error loses its class on the way to another thread, so it travels as plain data. */
export type Reply =
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'refused' | 'failed'; readonly cause: Sentence };

function runTask(): Reply {
  const { task, args } = workerData as { task: keyof Tasks; args: unknown[] };
  try {
    return { type: 'done', result: Reflect.apply(tasks[task], undefined, args) };
  } catch (error) {
    const type = error instanceof InputError ? 'refused' : 'failed';
    return { type, cause: describeCause(error) };
  }
}

parentPort?.postMessage(runTask());

// Whatever reads the whole history runs on this thread, so that no key waits for it.
import { parentPort, workerData } from 'node:worker_threads';
import { tallyOf } from '../../shared/history/tally.ts';
import { exportHistory, importHistory } from './exchange.ts';
import { readHistory } from './history.ts';

const chores = {
  tally: (home: string) => tallyOf(readHistory(home)),
  import: importHistory,
  export: exportHistory,
};
export type Chores = typeof chores;

const { chore, args } = workerData as { chore: keyof Chores; args: unknown[] };
parentPort?.postMessage(Reflect.apply(chores[chore], undefined, args));

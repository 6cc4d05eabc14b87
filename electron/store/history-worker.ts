// Whatever reads the whole history runs on this thread, so that no key waits for it.
import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../shared/base/input-error.ts';
import type { Sentence } from '../../shared/base/sentence.ts';
import { type Tally, tallyOf } from '../../shared/history/tally.ts';
import { describeCause } from '../system/causes.ts';
import { type ExportFormat, planExport } from './export.ts';
import { gameJournal } from './history.ts';
import { planImport } from './import.ts';

function tally(dataFolder: string): Tally {
  const journal = gameJournal(dataFolder);
  journal.takeInCopies();
  const { records, ...leftOut } = journal.read();
  return tallyOf({ games: records, ...leftOut });
}

const tasks = {
  tally,
  import: (dataFolder: string, path: string) => planImport(dataFolder, path)(),
  export: (dataFolder: string, path: string, format: ExportFormat) =>
    planExport(dataFolder, path, format)(),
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

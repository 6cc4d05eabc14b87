import { EventEmitter, once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import type { LocalTime } from '../../shared/base/calendar.ts';
import { Failure, Refusal } from '../../shared/base/refusal.ts';
import type { Sentence } from '../../shared/base/sentence.ts';
import type { Records } from '../../shared/formats/exchange.ts';
import { addLeftOut } from '../../shared/history/left-out.ts';
import {
  type PuzzleFigures,
  type PuzzleTally,
  tallyPuzzles,
} from '../../shared/history/puzzle-figures.ts';
import { figuresOf, type Statistics } from '../../shared/history/statistics.ts';
import { addGame, comesLast, type Tally, tallyOf } from '../../shared/history/tally.ts';
import type { Game } from '../../shared/rules/game.ts';
import type { PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { distFolder } from '../system/dist.ts';
import type { Reply, Tasks } from './history-worker.ts';
import { gameJournal, puzzleJournal } from './history.ts';
import type { Journal } from './journal.ts';

/** Each task gets a thread of its own. When that ends, the games that it read leave the memory. */
async function inWorker<Task extends keyof Tasks>(
  task: Task,
  ...args: Parameters<Tasks[Task]>
): Promise<ReturnType<Tasks[Task]>> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(join(distFolder, 'history-worker.cjs'), { workerData: { task, args } });
  const [reply] = (await once(worker, 'message')) as [Reply];
  if (reply.type === 'done') return reply.result as ReturnType<Tasks[Task]>;
  throw reply.type === 'refused' ? new Refusal(reply.cause) : new Failure(reply.cause);
}

/** The figures of the games, good while their files have this stamp, which any change to them alters. */
interface GameCache {
  stamp: string;
  readonly promise: Promise<Tally>;
  /** Set once the promise has resolved. */
  tally?: Tally;
}

/** The app's one owner of the history. It emits `change` when the figures may have changed. */
export class HistoryStore extends EventEmitter<{ change: [] }> {
  readonly #dataFolder: string;
  readonly #games: Journal<Game>;
  readonly #puzzles: Journal<PuzzleResult>;
  #gameCache: GameCache | undefined;
  #puzzleCache: { readonly stamp: string; readonly tally: PuzzleTally } | undefined;

  constructor(dataFolder: string) {
    super();
    this.#dataFolder = dataFolder;
    this.#games = gameJournal(dataFolder);
    this.#puzzles = puzzleJournal(dataFolder);
  }

  /** The figures, if they are ready. If not, work on them starts, and a `change` follows. */
  tallyAtHand(): Tally | undefined {
    // An error is for whoever awaits `tally()` to report.
    this.tally().catch(() => {});
    return this.#gameCache?.tally;
  }

  async tally(): Promise<Tally> {
    const stamp = this.#games.stamp();
    if (this.#gameCache?.stamp === stamp) return this.#gameCache.promise;
    const hasFile = stamp !== '';
    const promise = hasFile
      ? inWorker('tally', this.#dataFolder)
      : Promise.resolve(tallyOf({ games: [], skipped: 0 }));
    const cache: GameCache = { stamp, promise };
    this.#gameCache = cache;
    cache.tally = await promise;
    this.emit('change');
    return cache.tally;
  }

  /** Puzzle results are few and short, so they are read on this thread. */
  puzzleTally(): PuzzleTally {
    if (this.#puzzleCache?.stamp !== this.#puzzles.stamp()) {
      this.#puzzles.takeInCopies();
      const stamp = this.#puzzles.stamp();
      this.#puzzleCache = { stamp, tally: tallyPuzzles(this.#puzzles.read().records) };
    }
    return this.#puzzleCache.tally;
  }

  /** Everything that the Statistics page shows. */
  async statistics(now: LocalTime): Promise<Statistics & { readonly puzzles: PuzzleFigures }> {
    const games = figuresOf(await this.tally(), now);
    const leftOut = addLeftOut(games, this.#puzzles.read());
    return { ...games, ...leftOut, puzzles: this.puzzleTally().figures };
  }

  /**
   * Adds finished games, or corrected copies of games that are here already. `mayBeThere` is for
   * games that were on their way in when the app died.
   */
  add(games: readonly Game[], mayBeThere: boolean): void {
    const fresh = mayBeThere ? this.#games.unwritten(games) : games;
    const cache = this.#gameCache?.stamp === this.#games.stamp() ? this.#gameCache : undefined;
    this.#games.append(fresh);
    // The usual game comes after all the rest, and need not cost a reading of the whole file.
    for (const game of fresh) {
      if (!cache?.tally || !comesLast(cache.tally, game)) {
        this.catchUp();
        return;
      }
      addGame(cache.tally, game);
    }
    if (cache) cache.stamp = this.#games.stamp();
    this.emit('change');
  }

  addPuzzles(results: readonly PuzzleResult[]): void {
    this.#puzzles.planMerge(results).write();
    this.catchUp();
  }

  /** The records of these games and of these attempts at puzzles. */
  find(ids: readonly string[]): Records {
    return { games: this.#games.find(ids), puzzles: this.#puzzles.find(ids) };
  }

  /** From now on, the figures follow a file that a sync tool brings. */
  watchFolder(): void {
    const onChange = (_event: string, name: string | null): void => {
      if (name?.includes('.jsonl')) this.catchUp();
    };
    try {
      watch(this.#dataFolder, { persistent: false }, onChange).on('error', () => {});
    } catch {
      // They still follow it whenever the window gets the keyboard.
    }
  }

  /** The files may have changed. Figures that nobody has asked for yet are still not read. */
  catchUp(): void {
    if (this.#gameCache) this.tallyAtHand();
    if (this.#puzzleCache && this.#puzzleCache.stamp !== this.#puzzles.stamp()) this.emit('change');
  }

  async import(path: string): Promise<Sentence> {
    try {
      return await inWorker('import', this.#dataFolder, path);
    } finally {
      this.catchUp();
    }
  }

  export(path: string, format: 'json' | 'csv'): Promise<Sentence> {
    return inWorker('export', this.#dataFolder, path, format);
  }
}

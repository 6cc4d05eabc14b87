import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import type { LocalTime } from '../../shared/base/calendar.ts';
import type { PuzzleFigures, tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { figuresOf, type Statistics } from '../../shared/history/statistics.ts';
import { addGame, comesLast, type Tally, tallyOf } from '../../shared/history/tally.ts';
import type { Game } from '../../shared/rules/game.ts';
import { distFolder } from '../system/dist.ts';
import type { Chores } from './history-worker.ts';
import { appendHistory, historyPath, unwritten } from './history.ts';
import { PuzzleLog } from './puzzle-log.ts';
import { stampOf } from './text-file.ts';

/** The thread ends with its chore, and takes the games that it has read with it. */
async function inWorker<Chore extends keyof Chores>(
  chore: Chore,
  ...args: Parameters<Chores[Chore]>
): Promise<ReturnType<Chores[Chore]>> {
  const { Worker } = await import('node:worker_threads');
  const worker = new Worker(join(distFolder, 'history-worker.cjs'), {
    workerData: { chore, args },
  });
  const [result] = (await once(worker, 'message')) as [ReturnType<Chores[Chore]>];
  return result;
}

/** The app's one owner of the history. Its figures are a cache, good for one state of the file. */
export class HistoryStore extends EventEmitter<{ change: [] }> {
  readonly puzzles: PuzzleLog;
  readonly #home: string;
  #cache: { stamp: string; tally: Promise<Tally>; ready?: Tally } | undefined;

  constructor(home: string) {
    super();
    this.#home = home;
    this.puzzles = new PuzzleLog(home);
  }

  /** The figures if they are at hand. If not, they are sent for, and a change follows. */
  tallyAtHand(): Tally | undefined {
    // Whoever waits for the figures hears why there are none.
    this.tally().catch(() => {});
    return this.#cache?.ready;
  }

  tally(): Promise<Tally> {
    const stamp = this.#stamp();
    if (this.#cache?.stamp === stamp) return this.#cache.tally;
    const cache = {
      stamp,
      tally: stamp
        ? inWorker('tally', this.#home)
        : Promise.resolve(tallyOf({ games: [], skipped: 0 })),
    };
    this.#cache = cache;
    return cache.tally.then((ready) => {
      Object.assign(cache, { ready });
      this.emit('change');
      return ready;
    });
  }

  puzzleTally(): ReturnType<typeof tallyPuzzles> {
    return this.puzzles.tally();
  }

  /** Everything that the Statistics page shows. */
  async statistics(now: LocalTime): Promise<Statistics & { readonly puzzles: PuzzleFigures }> {
    const games = figuresOf(await this.tally(), now);
    const skipped = games.skipped + this.puzzles.read().skipped;
    return { ...games, skipped, puzzles: this.puzzleTally().figures };
  }

  /** `mayBeThere` is for games that were on their way in when the app died. */
  add(games: readonly Game[], mayBeThere: boolean): void {
    const fresh = mayBeThere ? unwritten(this.#home, games) : games;
    const cache = this.#cache?.stamp === this.#stamp() ? this.#cache : undefined;
    appendHistory(this.#home, fresh);
    for (const game of fresh) {
      if (!cache?.ready || !comesLast(cache.ready, game)) return this.catchUp();
      addGame(cache.ready, game);
    }
    if (cache) cache.stamp = this.#stamp();
    this.emit('change');
  }

  /** Another program may have changed the file. Nothing is read until someone has asked once. */
  catchUp(): void {
    if (this.#cache) this.tallyAtHand();
    if (this.puzzles.isStale) this.emit('change');
  }

  import(path: string): Promise<string> {
    return inWorker('import', this.#home, path).finally(() => this.catchUp());
  }

  export(path: string, format: 'json' | 'csv'): Promise<string> {
    return inWorker('export', this.#home, path, format);
  }

  #stamp(): string {
    return stampOf(historyPath(this.#home));
  }
}

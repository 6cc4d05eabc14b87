import { join } from 'node:path';
import { resultFormat } from '../../shared/formats/stored-result.ts';
import { tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import type { PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { FILES } from '../system/home.ts';
import { appendRecords, readRecords } from './journal.ts';
import { stampOf } from './text-file.ts';

/** The results of puzzles. Its lines are short and need no replay, so it is read on the spot. */
export class PuzzleLog {
  readonly #path: string;
  #stamp: string | undefined;
  #results = new Map<string, PuzzleResult>();
  #skipped = 0;
  #tally: ReturnType<typeof tallyPuzzles> | undefined;

  constructor(home: string) {
    this.#path = join(home, FILES.puzzles);
  }

  /** Another program has changed the file since it was read. */
  get isStale(): boolean {
    return this.#stamp !== undefined && this.#stamp !== stampOf(this.#path);
  }

  read(): { results: PuzzleResult[]; skipped: number } {
    this.#catchUp();
    return { results: [...this.#results.values()], skipped: this.#skipped };
  }

  tally(): ReturnType<typeof tallyPuzzles> {
    this.#catchUp();
    return (this.#tally ??= tallyPuzzles([...this.#results.values()]));
  }

  /** Adds those that it lacks, and counts them. */
  add(results: readonly PuzzleResult[]): number {
    this.#catchUp();
    const fresh = new Map(results.map((result) => [JSON.stringify(result), result]));
    for (const key of fresh.keys()) if (this.#results.has(key)) fresh.delete(key);
    appendRecords(this.#path, resultFormat, [...fresh.values()]);
    for (const [key, result] of fresh) this.#results.set(key, result);
    [this.#stamp, this.#tally] = [stampOf(this.#path), undefined];
    return fresh.size;
  }

  #catchUp(): void {
    const stamp = stampOf(this.#path);
    if (stamp === this.#stamp) return;
    const results = new Map<string, PuzzleResult>();
    this.#skipped = readRecords(this.#path, resultFormat, (result) =>
      results.set(JSON.stringify(result), result),
    );
    [this.#stamp, this.#results, this.#tally] = [stamp, results, undefined];
  }
}

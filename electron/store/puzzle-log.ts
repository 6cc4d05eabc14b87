import type { PuzzleTally } from '../../shared/history/puzzle-figures.ts';
import { readPuzzleTally } from './history.ts';

/** The `puzzle` command's name for `readPuzzleTally`. */
export class PuzzleLog {
  readonly #home: string;

  constructor(home: string) {
    this.#home = home;
  }

  tally(): PuzzleTally {
    return readPuzzleTally(this.#home);
  }
}

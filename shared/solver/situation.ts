import type { Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import { codesLeft, pack, type Packed } from './packed.ts';
import { afterGuess, openingSymmetry, type Symmetry } from './symmetry.ts';

/** All that the solver knows at one point of a game. It does not hold the secret. */
export interface Situation {
  /** The codes that fit every clue so far. */
  readonly codes: Int32Array;
  /** The guesses left. */
  readonly tries: number;
  readonly symmetry: Symmetry;
}

export function situationAfter(
  board: Board,
  rows: readonly Row[],
  codes = codesLeft(board, rows),
): Situation {
  let symmetry = openingSymmetry(board);
  for (const { guess } of rows) symmetry = afterGuess(board, symmetry, pack(board, guess));
  return { codes, tries: Math.max(1, board.tries - rows.length), symmetry };
}

/** Makes the situations that can follow a guess, given the codes that each clue leaves. */
export function successors(
  board: Board,
  { tries, symmetry }: Situation,
  guess: Packed,
): (codes: Int32Array) => Situation {
  const next = afterGuess(board, symmetry, guess);
  return (codes) => ({ codes, tries: tries - 1, symmetry: next });
}

// Clues that no code can satisfy. The first screen loads this, so it must not import the search.
import { alphabet, type Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import { clueId, clueOf, everyCode, pack, type Packed } from './packed.ts';

/** A half-built guess: a symbol or nothing in each position. */
type Draft = readonly (string | null)[];

/** Whether any code would give this clue to this guess. */
export function isPossibleClue(board: Board, { guess, clue }: Row): boolean {
  if (clue.black + clue.white > board.positions) return false;
  const packed = pack(board, guess);
  const wanted = clueId(clue);
  return everyCode(board).some((code) => clueOf(board, code, packed) === wanted);
}

/** The indexes of a smallest set of rows that cannot all be true; none if the rows agree. */
export function smallestConflict(board: Board, rows: readonly Row[]): number[] {
  const guesses = rows.map(({ guess }) => pack(board, guess));
  const clues = rows.map(({ clue }) => clueId(clue));
  // A set of rows is a number with a bit for each row. This says whether some code fits them all.
  const satisfied = new Uint8Array(2 ** rows.length);
  for (const code of everyCode(board)) {
    let set = 0;
    for (let i = 0; i < rows.length; i++) {
      if (clueOf(board, code, guesses[i]!) === clues[i]) set |= 1 << i;
    }
    satisfied[set] = 1;
  }

  let smallest: number[] = [];
  // Counting down visits each set before any of its subsets.
  for (let set = satisfied.length - 1; set > 0; set--) {
    const members = [...rows.keys()].filter((i) => (set >> i) & 1);
    if (satisfied[set]) {
      // A code that fits these rows still fits when one is taken away.
      for (const i of members) satisfied[set ^ (1 << i)] = 1;
    } else if (smallest.length === 0 || members.length <= smallest.length) {
      smallest = members;
    }
  }
  return smallest;
}

/** The symbols worth trying in a draft's empty positions, to see if it can fit a guess's clue. */
function fillersFor(board: Board, guess: string, draft: Draft): string[] {
  const symbols = [...alphabet(board)];
  if (!board.repeats) return symbols.filter((symbol) => !draft.includes(symbol));
  // Symbols that the guess lacks all score nothing, so one stands for them all.
  const unplayed = symbols.find((symbol) => !guess.includes(symbol));
  return symbols.filter((symbol) => guess.includes(symbol) || symbol === unplayed);
}

/** Whether the draft can be completed to a code that would have given this row its clue. */
function canFit(board: Board, draft: Draft, { guess, clue }: Row): boolean {
  const symbols = alphabet(board);
  const packed = pack(board, guess);
  const wanted = clueId(clue);
  const complete = (prefix: Packed, position: number, fillers: readonly string[]): boolean => {
    if (position === board.positions) return clueOf(board, prefix, packed) === wanted;
    const given = draft[position];
    const choices = given ? [given] : fillers;
    return choices.some((symbol) => {
      const left = board.repeats ? fillers : fillers.filter((other) => other !== symbol);
      return complete((prefix << 4) | symbols.indexOf(symbol), position + 1, left);
    });
  };
  return complete(0, 0, fillersFor(board, guess, draft));
}

/** The rows whose clues a half-built guess contradicts, however it is completed. */
export function rowsAgainst(board: Board, rows: readonly Row[], draft: Draft): number[] {
  return [...rows.keys()].filter((index) => !canFit(board, draft, rows[index]!));
}

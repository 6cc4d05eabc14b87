// The rows of a game, as people type them after `solve` and `explain`.
import { InputError } from '../../shared/base/input-error.ts';
import { listOf } from '../../shared/base/text.ts';
import { type Board, LIMITS } from '../../shared/rules/board.ts';
import { formatRow } from '../../shared/rules/row-text.ts';
import type { Code } from '../../shared/rules/code.ts';
import type { Notation } from '../../shared/notation/notation.ts';
import { describeClue, type Row } from '../../shared/rules/score.ts';
import { hasA } from '../../shared/notation/clue.ts';
import { cluesOf, splitRows } from '../../shared/notation/rows.ts';
import { isPossibleClue, smallestConflict } from '../../shared/solver/conflict.ts';
import { codesLeft } from '../../shared/solver/packed.ts';
import { type BoardOptions, readCodes, refuseSplitSymbols, symbolsOf } from './board-options.ts';

export const ROW_HELP =
  'a clue is written 2/1, 2b1w, BBW, 2 black 1 white or the like; - reads rows from standard input';

function refuseImpossibleClue(notation: Notation, rows: readonly Row[]): void {
  const index = rows.findIndex((each) => !isPossibleClue(notation.board, each));
  const row = rows[index];
  if (!row) return;
  const rule = notation.board.clues === '1994' ? ' under the 1994 rule' : '';
  const reason = `No code gives ${row.guess} ${describeClue(row.clue)}${rule}.`;
  throw new InputError(
    notation.write(`Row ${index + 1}: ${formatRow(row)} cannot happen. ${reason}`),
  );
}

export function readRows(
  words: readonly string[],
  options: BoardOptions,
): { notation: Notation; rows: Row[] } {
  refuseSplitSymbols(options, words);
  const symbols = symbolsOf(options);
  const typed = splitRows(words, symbols);
  if (typed.length > LIMITS.tries.max) {
    throw new InputError(`A game has at most ${LIMITS.tries.max} rows, not ${typed.length}.`);
  }
  const guesses = typed.map(({ guess }) => guess);
  const clues = cluesOf(typed, symbols);
  const hasClueWithA = typed.some(({ clue }) => hasA(clue));

  function withClues(codes: Code[]): Row[] {
    return codes.map((guess, i) => ({ guess, clue: clues[i]! }));
  }
  function isPlausible(board: Board, codes: Code[]): boolean {
    // A clue such as 2A1B comes from Bulls and Cows, which has all ten digits, not 1 to 6.
    if (hasClueWithA && board.symbols === 6 && /\p{Nd}/u.test(guesses[0]!)) return false;
    return codesLeft(board, withClues(codes)).length > 0;
  }

  const { notation, codes } = readCodes(options, guesses, { areRows: true, isPlausible });
  const rows = withClues(codes);
  refuseImpossibleClue(notation, rows);
  return { notation, rows };
}

/** The error for rows that no code fits. It names the fewest rows that disagree. */
export function contradiction(notation: Notation, rows: readonly Row[]): Error {
  const conflict = smallestConflict(notation.board, rows);
  const named = conflict.map((i) => `${formatRow(rows[i]!)} (row ${i + 1})`);
  return new Error(notation.write(`These clues contradict each other: ${listOf(named, 'and')}.`));
}

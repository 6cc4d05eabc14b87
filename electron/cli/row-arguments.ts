// The rows of a game, as people type them after `solve` and `explain`.
import { InputError } from '../../shared/base/input-error.ts';
import { listOf, plural } from '../../shared/base/text.ts';
import { alphabet, type Board, LIMITS } from '../../shared/rules/board.ts';
import { formatRow, hasA, isLoneB, parseClue } from '../../shared/rules/clue-text.ts';
import type { Code } from '../../shared/rules/code.ts';
import { Notation } from '../../shared/rules/notation.ts';
import { describeClue, type Row } from '../../shared/rules/score.ts';
import { splitRows } from '../../shared/rules/split-words.ts';
import { isPossibleClue, smallestConflict } from '../../shared/solver/conflict.ts';
import { codesLeft } from '../../shared/solver/packed.ts';
import { type BoardOptions, readCodes, refuseSplitSymbols } from './board-options.ts';
import { warn } from './warn.ts';

export const ROW_HELP =
  'a clue is written 2/1, 2b1w, BBW, 2 black 1 white or the like; - reads rows from standard input';

/** In games with digits, `2B` may mean two bulls or two cows, so the user is told how it was read. */
function warnOfLoneB(notation: Notation, clues: readonly string[]): void {
  const loneB = clues.find(isLoneB);
  const symbols = notation.write(alphabet(notation.board));
  if (loneB === undefined || !/^[\p{Nd},]+$/u.test(symbols)) return;
  const { black } = parseClue(loneB);
  warn(
    `Read ${black}B as ${plural(black, 'black')} (bulls). For whites (cows), write 0A${black}B.`,
  );
}

function refuseImpossibleClue(notation: Notation, rows: readonly Row[]): void {
  const row = rows.find((each) => !isPossibleClue(notation.board, each));
  if (!row) return;
  const rule = notation.board.clues === '1994' ? ' under the 1994 rule' : '';
  const reason = `No code gives ${row.guess} ${describeClue(row.clue)}${rule}.`;
  throw new InputError(notation.write(`${formatRow(row)} cannot happen. ${reason}`));
}

export function readRows(
  words: readonly string[],
  options: BoardOptions,
): { notation: Notation; rows: Row[] } {
  refuseSplitSymbols(options, words);
  const typed = splitRows(words, options.symbols);
  if (typed.length > LIMITS.tries.max) {
    throw new InputError(`A game has at most ${LIMITS.tries.max} rows, not ${typed.length}.`);
  }
  const guesses = typed.map(({ guess }) => guess);
  const clues = typed.map(({ clue }) => clue);
  const bIsWhite = clues.some(hasA);

  function withClues(codes: Code[]): Row[] {
    return codes.map((guess, i) => ({ guess, clue: parseClue(clues[i]!, bIsWhite) }));
  }
  function isPlausible(board: Board, codes: Code[]): boolean {
    // The game that writes its clues with an A has all ten digits, not 1 to 6.
    if (bIsWhite && board.symbols === 6 && /\p{Nd}/u.test(guesses[0]!)) return false;
    return codesLeft(board, withClues(codes)).length > 0;
  }

  const { notation, codes } = readCodes(options, guesses, isPlausible);
  const rows = withClues(codes);
  if (!bIsWhite) warnOfLoneB(notation, clues);
  refuseImpossibleClue(notation, rows);
  return { notation, rows };
}

/** The error for rows that no code fits. It names the fewest rows that disagree. */
export function contradiction(notation: Notation, rows: readonly Row[]): Error {
  const conflict = smallestConflict(notation.board, rows);
  const named = conflict.map((i) => `${formatRow(rows[i]!)} (row ${i + 1})`);
  return new Error(notation.write(`These clues contradict each other: ${listOf(named, 'and')}.`));
}

// The rows of a game, as people type them after `solve` and `explain`.
import { InputError } from '../../shared/base/input-error.ts';
import { listOf, plural } from '../../shared/base/text.ts';
import { alphabet, LIMITS } from '../../shared/rules/board.ts';
import { formatRow, hasA, isLoneB, parseClue, splitRow } from '../../shared/rules/clue-text.ts';
import type { Code } from '../../shared/rules/code.ts';
import { Notation } from '../../shared/rules/notation.ts';
import { describeClue, type Row } from '../../shared/rules/score.ts';
import { isPossibleClue, smallestConflict } from '../../shared/solver/conflict.ts';
import { codesLeft } from '../../shared/solver/packed.ts';
import { type BoardOptions, readCodes } from './board-options.ts';
import { warn } from './warn.ts';

export const ROW_HELP = 'a clue is written 2/1, 2b1w, BBW, 2A1B or the like';

/** A shell splits `1122=1 2` in two. */
function rejoined(words: readonly string[]): string[] {
  const isRest = (i: number): boolean =>
    /^\d$/.test(words[i]?.normalize('NFKC') ?? '') &&
    /=\d,?$/.test(words[i - 1]?.normalize('NFKC') ?? '');
  return words.flatMap((word, i) =>
    isRest(i) ? [] : isRest(i + 1) ? `${word} ${words[i + 1]}` : word,
  );
}

export function readRows(
  words: readonly string[],
  options: BoardOptions,
): { notation: Notation; rows: Row[] } {
  const typed = rejoined(words).map(splitRow);
  if (typed.length > LIMITS.tries.max)
    throw new InputError(`A game has at most ${LIMITS.tries.max} rows, not ${typed.length}.`);
  const bIsWhite = typed.some(({ clue }) => hasA(clue));
  const rowsOf = (codes: Code[]): Row[] =>
    typed.map(({ clue }, i) => ({ guess: codes[i]!, clue: parseClue(clue, bIsWhite) }));
  const { notation, codes } = readCodes(
    options,
    typed.map(({ guess }) => guess),
    // The game that writes its clues with an A has all ten digits.
    (board, tried) =>
      (!bIsWhite || board.symbols !== 6 || !/\d/.test(typed[0]!.guess)) &&
      codesLeft(board, rowsOf(tried)).length > 0,
  );
  const rows = rowsOf(codes);

  const doubtful = !bIsWhite && typed.find(({ clue }) => isLoneB(clue));
  if (doubtful && /^\d+$/.test(notation.write(alphabet(notation.board)))) {
    const { black } = parseClue(doubtful.clue);
    warn(
      `Read ${black}B as ${plural(black, 'black')} (bulls). For whites (cows), write 0A${black}B.`,
    );
  }
  const wrong = rows.find((row) => !isPossibleClue(notation.board, row));
  if (!wrong) return { notation, rows };
  throw new InputError(
    notation.write(
      `${formatRow(wrong)} cannot happen. No code gives ${wrong.guess} ${describeClue(wrong.clue)}${options.clues === '1994' ? ' under the 1994 rule' : ''}.`,
    ),
  );
}

export function contradiction(notation: Notation, rows: readonly Row[]): Error {
  const named = smallestConflict(notation.board, rows).map(
    (i) => `${formatRow(rows[i]!)} (row ${i + 1})`,
  );
  return new Error(notation.write(`These clues contradict each other: ${listOf(named, 'and')}.`));
}

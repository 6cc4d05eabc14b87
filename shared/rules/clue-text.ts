// Clues as people write them down.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Board } from './board.ts';
import { parseClueWords } from './clue-words.ts';
import { parseCode } from './code.ts';
import type { Clue, Row } from './score.ts';
import { folded, withPlainPunctuation, WRAPPERS } from './typed-text.ts';

/** The spellings with numbers. B is black or bulls, W is white, and C is cows. */
const FORMS = [
  /^(?<black>\d)[/,\-–:](?<white>\d)$/, // 2/1
  /^(?<black>\d)b(?:(?<white>\d)[wc])?$/, // 2b1w
  /^(?<white>\d)[wc](?:(?<black>\d)b)?$/, // 1w2b
  /^(?<black>\d)a(?:(?<white>\d)b)?$/, // 2A1B, where A is black and B is white
  /^(?<white>\d)b(?<black>\d)a$/, // 1B2A
];
/** The spelling with one character for each square, such as BBW. */
const SQUARES = /^[b⬛●⚫w⬜○⚪._➖-]{1,9}$/;

/** Removes the differences that mean nothing: case, script, brackets, spaces and most punctuation. */
function compacted(text: string): string {
  const unwrapped = folded(withPlainPunctuation(text)).replace(WRAPPERS, ' ');
  // "2 1" is "2/1".
  const separated = unwrapped.replace(/(?<=\d)\s+(?=\d)/, '/');
  const unspaced = separated.replace(/\s/g, '').replace(/(?<=[abcw⬛●⚫⬜○⚪]),/g, '');
  return unspaced.replace(/,$|(?<=\d[abcw]?)\.$/, '');
}

/** `2B` is two blacks, but two whites in the notation that writes a black as A. */
export const isLoneB = (text: string): boolean => /^[1-9]b$/.test(compacted(text));
/** Whether the clue is in the notation that writes a black as A. */
export const hasA = (text: string): boolean => /\da/.test(compacted(text));

/** docs/command.md lists the spellings. With `bIsWhite`, a lone `2B` is two whites. */
export function parseClue(text: string, bIsWhite = false): Clue {
  const compact = compacted(text);
  if (compact === '0') return { black: 0, white: 0 };
  if (bIsWhite && isLoneB(text)) return { black: 0, white: parseInt(compact, 10) };
  if (SQUARES.test(compact)) {
    const count = (squares: RegExp): number => compact.match(squares)?.length ?? 0;
    return { black: count(/[b⬛●⚫]/g), white: count(/[w⬜○⚪]/g) };
  }
  for (const form of FORMS) {
    const groups = form.exec(compact)?.groups;
    if (groups) return { black: Number(groups.black ?? 0), white: Number(groups.white ?? 0) };
  }
  const inWords = parseClueWords(text);
  if (inWords) return inWords;
  const cause = /^\d$/.test(compact) ? ': one number does not say which colour it counts' : '';
  throw new InputError(
    `${quote(text)} is not a clue${cause}. Write 2/1, 2,1, 2b1w, BBW or 2 black 1 white.`,
  );
}

function splitRow(text: string): { guess: string; clue: string } {
  const [guess, clue, ...extra] = text.split(/[=＝]/);
  if (guess === undefined || clue === undefined || extra.length > 0) {
    throw new InputError(`${quote(text)} is not GUESS=CLUE, as in AABC=1/2.`);
  }
  return { guess, clue };
}

export function parseRow(board: Board, text: string): Row {
  const { guess, clue } = splitRow(text);
  return { guess: parseCode(board, guess), clue: parseClue(clue) };
}

export function formatRow({ guess, clue }: Row): string {
  return `${guess}=${clue.black}/${clue.white}`;
}

// Clues as people write them down.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Board } from './board.ts';
import { parseCode } from './code.ts';
import type { Clue, Row } from './score.ts';

const FORMS = [
  /^(?<black>\d)[/,\-–:](?<white>\d)$/,
  /^(?<black>\d)b(?:(?<white>\d)[wc])?$/,
  /^(?<white>\d)[wc](?:(?<black>\d)b)?$/,
  /^(?<black>\d)a(?:(?<white>\d)b)?$/,
  /^(?<white>\d)b(?<black>\d)a$/,
];

const compacted = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .trim()
    .replace(/^\((.*)\)$|^\[(.*)\]$/, '$1$2')
    .replace(/(?<=\d)\s+(?=\d)/, '/')
    .replace(/[\s\p{Variation_Selector}]|(?<=[abcw]),/gu, '');

/** `2B` is two blacks, but two whites in the notation that writes a black as A. */
export const isLoneB = (text: string): boolean => /^[1-9]b$/.test(compacted(text));
export const hasA = (text: string): boolean => /\da/.test(compacted(text));

/** docs/command.md lists the spellings. With `bIsWhite`, a lone `2B` is two whites. */
export function parseClue(text: string, bIsWhite = false): Clue {
  const compact = compacted(text);
  if (compact === '0') return { black: 0, white: 0 };
  if (bIsWhite && isLoneB(text)) return { black: 0, white: parseInt(compact, 10) };
  const count = (squares: RegExp): number => compact.match(squares)?.length ?? 0;
  if (/^[b⬛●w⬜○._➖-]{1,9}$/.test(compact))
    return { black: count(/[b⬛●]/g), white: count(/[w⬜○]/g) };
  const groups = FORMS.map((form) => form.exec(compact)?.groups).find(Boolean);
  if (!groups) throw new InputError(`${quote(text)} is not a clue. Write 2/1, 2,1, 2b1w or BBW.`);
  return { black: Number(groups.black ?? 0), white: Number(groups.white ?? 0) };
}

export function splitRow(text: string): { guess: string; clue: string } {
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

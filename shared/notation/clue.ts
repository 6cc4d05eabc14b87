// Clues as people write them down. docs/command.md lists the spellings, and no text fits two of them.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Clue } from '../rules/score.ts';
import { parseClueWords } from './clue-words.ts';
import { folded, withPlainPunctuation, WRAPPERS } from './typed-text.ts';

/** 2/1, 2,1, 2-1 or 2:1. */
const TWO_NUMBERS = /^(?<black>\d)[/,\-:](?<white>\d)$/;

/** The spellings with numbers. B is black or bulls, W is white, and C is cows. */
const FORMS = [
  TWO_NUMBERS, // 2/1
  /^(?<black>\d)b(?:(?<white>\d)[wc])?$/, // 2b1w
  /^(?<white>\d)[wc](?:(?<black>\d)b)?$/, // 1w2b
  /^(?<black>\d)a(?:(?<white>\d)b)?$/, // 2A1B, where A is black and B is white
  /^(?<white>\d)b(?<black>\d)a$/, // 1B2A
  /^\+(?<black>\d)(?:[/,]?-(?<white>\d))?$/, // +2-1
  /^-(?<white>\d)(?:[/,]?\+(?<black>\d))?$/, // -1+2
  /^(?<black>0)$/, // 0, for no squares at all
];

/** The spellings with one character for each square. A dash is white beside a plus, and else empty. */
const SQUARES = [
  { all: /^(?=.*\+)[-+._]{1,9}$/, black: /\+/g, white: /-/g }, // ++-.
  { all: /^[b⬛●⚫w⬜○⚪._➖-]{1,9}$/, black: /[b⬛●⚫]/g, white: /[w⬜○⚪]/g }, // BBW- or ●●○
];

/** Removes the differences that mean nothing: case, script, brackets, spaces and most punctuation. */
function compacted(text: string): string {
  const unwrapped = folded(withPlainPunctuation(text)).replace(WRAPPERS, ' ').replace(/[–−]/g, '-');
  // "2 1" is "2/1".
  const separated = unwrapped.replace(/(?<=\d)\s+(?=\d)/, '/');
  // "2b, 1w" is "2b1w".
  const unspaced = separated.replace(/\s/g, '').replace(/(?<=[abcw⬛●⚫⬜○⚪]),/g, '');
  // Drops a last comma, and the full stop of "2/1." or "2b1w.". In "BW." the dot is an empty square, and stays.
  return unspaced.replace(/,$|(?<=\d[abcw]?)\.$/, '');
}

/** `2B` is two blacks, but two whites in the notation that writes a black as A. */
export const isLoneB = (text: string): boolean => /^[1-9]b$/.test(compacted(text));
/** Whether the clue is in the notation that writes a black as A. */
export const hasA = (text: string): boolean => /\da/.test(compacted(text));
/** Whether only their order says which number is which. */
export const isTwoNumbers = (text: string): boolean => TWO_NUMBERS.test(compacted(text));

/** Refuses a clue such as "--..", which has dashes but no plus or colour to show what a dash means. */
function refuseDashes(text: string, compact: string): void {
  const dashes = compact.match(/-/g)?.length ?? 0;
  if (dashes === 0 || !/^[-._]{2,9}$/.test(compact)) return;
  throw new InputError(
    `${quote(text)} may mean no squares, or a white for each dash. Write 0/0 or 0/${dashes}.`,
  );
}

/** With `bIsWhite`, a lone `2B` is two whites. */
export function parseClue(text: string, bIsWhite = false): Clue {
  const compact = compacted(text);
  refuseDashes(text, compact);
  if (bIsWhite && isLoneB(text)) return { black: 0, white: parseInt(compact, 10) };

  const squares = SQUARES.find(({ all }) => all.test(compact));
  const count = (square: RegExp): number => compact.match(square)?.length ?? 0;
  if (squares) return { black: count(squares.black), white: count(squares.white) };

  const numbers = FORMS.map((form) => form.exec(compact)?.groups).find(Boolean);
  if (numbers) return { black: Number(numbers.black ?? 0), white: Number(numbers.white ?? 0) };

  const inWords = parseClueWords(text);
  if (inWords) return inWords;
  const cause = /^\d$/.test(compact) ? ': one number does not say which colour it counts' : '';
  throw new InputError(
    `${quote(text)} is not a clue${cause}. Write 2/1, 2,1, 2b1w, BBW or 2 black 1 white.`,
  );
}

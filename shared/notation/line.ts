// The grammar of one line of a pasted puzzle:
//
//   line    = [label] (nothing | heading | row...)
//   row     = code sign clue | code gap clue
//   label   = "1)" | "1." | "#1" | "Guess 1:" | a bullet | a number before a whole code
//   sign    = "=" | "->" | "→" | ":"
//   gap     = a tab, a bar, a semicolon, a comma or a space
//
// The shape of a line decides which rule applies, and no rule is tried because another has failed.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { LIMITS } from '../rules/board.ts';
import { notARow } from '../rules/row-text.ts';
import { indexOfSymbol, symbolsIn } from './symbols.ts';
import { withPlainDigits, WRAPPERS } from './typed-text.ts';

export interface TypedRow {
  readonly guess: string;
  readonly clue: string;
}

type Symbols = readonly string[];

const NAME_OF_ROW = '(?:guess|row|try|turn|attempt|move|clue|hint|no)';
/** Each of these ends in a way that no code or clue begins. */
const LABELS = [
  String.raw`[-*•>] `, // a bullet
  String.raw`#\s?\d\d?(?!\d)[:.)]?`, // "#1" or "#1:"
  String.raw`\d\d?(?:[.)]|:(?= ))`, // "1.", "1)" or "1: "
  String.raw`[(\[]\d\d?[)\]](?!\s*[(\[]\w\w?[)\]])`, // "(1)" or "[1]", but not in the code "[1][2][3]"
  // "Guess 1:", "No. 1)" or "Row #1 - ". A bare "Try 1" needs a code, a column or the line's end after it.
  String.raw`${NAME_OF_ROW}\.?\s*#?\d\d?(?:[:.)]| [-–] |(?=\s+[^\s,]{3}|\s*[\t|;]|$))`,
  String.raw`${NAME_OF_ROW}(?::|(?= ))`, // "Guess:" or "Guess "
  String.raw`\p{L}{3,} \d\d?:(?= )`, // any other word with a number: "Versuch 1: "
];
const LABEL = new RegExp(`^(?:${LABELS.join('|')})`, 'iu');
/** The next row's label, where rows share a line: the " 2)" of "1) AABC=1/2 2) ABCD=0/1". */
const ENDING_LABEL = /\s(?:\d\d?[.)]|#\d\d?)$/;
/** A bare number and the gap after it: the "1 " of "1 AABC 1/2". */
const ROW_NUMBER = /^\d\d?[\s,;|]+/;

const COLOUR = '(?:blacks?|whites?|bulls?|cows?)';
/** A colon that is a sign, as in "AABC: 1/2". It skips those inside a clue, as in "Black: 1" and "AABC 1:2". */
const COLON = new RegExp(
  String.raw`(?<!(?:^|\P{L})(?:${COLOUR}|[bwc]) ?):(?!(?<=[\s:(|;,]\d:)\d(?![\d/,-]| ?\p{L}))`,
  'iu',
);
/** A cell that a spreadsheet has put in quotation marks, with no comma inside it. */
const QUOTED_CELL = /(?<=^|[\t;,])"([^",]*)"(?=$|[\t;,])/g;
const COLUMNS = /[\t|;]/;
/** The line ends like "1/2", "2w", "2 whites", "●○" or "= BBW", perhaps before closing brackets or quotes. */
const ENDS_IN_CLUE = new RegExp(
  String.raw`(?:(?<!\d)\d\s*(?:[-/,:;|\t]\s*\d|[abcw]|${COLOUR})|[⬛●⚫⬜○⚪]|[=:]\s*[-+bw.]+)[)\]"']*$`,
  'iu',
);

const sizeOf = (text: string, symbols: Symbols): number => symbolsIn(text, symbols).length;
const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

function isAllSymbols(text: string, symbols: Symbols): boolean {
  const typed = symbolsIn(text, symbols);
  return typed.length > 0 && typed.every((symbol) => indexOfSymbol(symbol, symbols) >= 0);
}

/** The first column of a table. Of any other line, the first word or whatever is in brackets. */
function firstPartOf(line: string, isTable: boolean): string {
  const part = isTable ? /^[^\t|;]+/ : /^(?:[(["].*?[)\]"]|[^\s,;|]+)/;
  return part.exec(line)?.[0] ?? '';
}

/** Drops invisible marks, a table's edges, and Markdown's emphasis and the label unless they are symbols. */
export function withoutLabel(typed: string, symbols: Symbols): string {
  const unlessSymbol = (sign: string): string => (symbols.includes(sign.trim()) ? sign : '');
  const line = withPlainDigits(typed.normalize('NFKC'))
    .replace(/[\p{Bidi_Control}\u200b]/gu, '')
    .replace(/\*\*|`/g, (sign) => (symbols.includes(sign[0]!) ? sign : ''))
    .replace(QUOTED_CELL, '$1')
    .replace(/^[\s|;,]+|(?<![\s|;,])[\s|;,]+$/g, '');
  const rest = line.replace(LABEL, unlessSymbol).replace(/^[\s|;,]+/, '');
  // A number alone is the label of an empty row.
  if (/^\d\d?$/.test(rest)) return '';

  // A bare number is a label if a whole code follows it, or if no symbol is a number.
  const number = ROW_NUMBER.exec(rest)?.[0] ?? '';
  const afterNumber = rest.slice(number.length);
  const next = firstPartOf(afterNumber, COLUMNS.test(number)).split(/[=:→]|->/)[0]!;
  const isNumbered =
    sizeOf(next, symbols) >= LIMITS.positions.min ||
    (!symbols.some((symbol) => /\p{Nd}/u.test(symbol)) && isAllSymbols(next, symbols));
  return isNumbered ? afterNumber : rest;
}

/** A line that neither begins like a code nor ends like a clue is a title, a header or a dividing line. */
export function isHeading(line: string, symbols: Symbols): boolean {
  const words = line.split(/[\s,;|=:]+/);
  const firstOther = words.findIndex((word) => !isAllSymbols(word, symbols));
  const leading = (firstOther < 0 ? words : words.slice(0, firstOther)).join(' ');
  const beginsLikeCode = sizeOf(leading, symbols) > 1 || /^\d{3}/.test(line.replace(WRAPPERS, ''));
  // The last test is for a sign with a number after it, as in "= 1" or "-> 1".
  return !beginsLikeCode && !ENDS_IN_CLUE.test(line) && !/(?:[=→]|->)\s*\d/.test(line);
}

/** A code in several words has one symbol in each, or else commas between them. */
function isOneCode(words: readonly string[], symbols: Symbols): boolean {
  const isPiece = (word: string): boolean => sizeOf(word, symbols) <= 1 || word.includes(',');
  return words.length === 1 || words.every(isPiece);
}

/** Cuts the text between two signs into a clue and the next code, which has `positions` symbols. */
function cutBeforeCode(text: string, positions: number, symbols: Symbols): [string, string] {
  const words = wordsOf(text);
  const start = words.findIndex((_, index) => {
    const code = words.slice(index);
    return index > 0 && isOneCode(code, symbols) && sizeOf(code.join(' '), symbols) === positions;
  });
  const cut = start < 0 ? words.length - 1 : start;
  return [words.slice(0, cut).join(' ').replace(ENDING_LABEL, ''), words.slice(cut).join(' ')];
}

function rowsBetweenSigns([first = '', ...others]: string[], symbols: Symbols): TypedRow[] {
  const positions = sizeOf(first, symbols);
  const rows: TypedRow[] = [];
  let guess = first;
  for (const between of others.slice(0, -1)) {
    const [clue, next] = cutBeforeCode(between, positions, symbols);
    if (clue === '') throw notARow(`${guess}=${between}=`);
    rows.push({ guess, clue });
    guess = next;
  }
  return [...rows, { guess, clue: others.at(-1)! }];
}

function rowWithoutSign(line: string, symbols: Symbols): TypedRow {
  const first = firstPartOf(line, COLUMNS.test(line));
  const toRow = (guess: string): TypedRow => {
    // Skips the gap, and the dash of "AABC - 1/2". In a clue of dashes and pluses, such as "- + +", it stays.
    const clue = line.slice(guess.length).replace(/^[\s|;,]+(?:[-–] (?=.*[^-+ ]))?/, '');
    return { guess, clue: clue.replace(/[\t|;]/g, ' ') };
  };
  if (sizeOf(first, symbols) > 1) return toRow(first);

  // Each symbol stands alone, so the code lasts for as long as they do.
  // Each word keeps the gap after it, so that joining the words gives back the start of the line.
  const words = line.match(/[^\s,;|]+[\s,;|]*/g) ?? [];
  const isSymbol = (word: string): boolean =>
    sizeOf(word, symbols) === 1 && isAllSymbols(word, symbols);
  const length = words.findIndex((word) => !isSymbol(word.replace(/[\s,;|]+$/, '')));
  const guess = words
    .slice(0, length)
    .join('')
    .replace(/[\s,;|]+$/, '');
  // A number may be a label or part of the clue, and so may a last B or W.
  if (length < 0 || /\d/.test(guess) || /\b[bw][\s,;|]+[bw\s,;|]+$/i.test(line)) {
    throw new InputError(`It is not clear where the code ends in ${quote(line)}. Put = after it.`);
  }
  return { ...toRow(guess), guess: guess.replace(/[\t|;]/g, ' ') };
}

/** Cuts a line at its signs. An "=" outranks the others, which a clue or a symbol may have in it. */
function cutAtSigns(line: string, symbols: Symbols): string[] {
  if (line.includes('=')) return line.split(/=>?/);
  const parts = line.split(/->|→/).flatMap((part) => part.split(COLON));
  // `COLON` skips the colon of "R G G B: 1/2", since B is also short for black.
  // So a first colon after nothing but symbols is a sign too, except in a table or in "1234 1:2".
  const [code = '', ...clue] = line.split(':');
  const isFirstColonSign = parts[0]!.includes(':') && isAllSymbols(code, symbols);
  return isFirstColonSign && !/[\t|;]|\s\d$/.test(code) ? [code, clue.join(':')] : parts;
}

/** The rows of a line that has no label and is no heading. */
export function rowsInLine(line: string, symbols: Symbols): TypedRow[] {
  const parts = cutAtSigns(line, symbols).map((part) => part.replace(/^[\s|]+|[\s|]+$/g, ''));
  const rows =
    parts.length > 1 ? rowsBetweenSigns(parts, symbols) : [rowWithoutSign(line, symbols)];
  for (const { guess, clue } of rows) {
    // A guess with no clue must not be taken for more of a code, nor of a clue, as BBBB could be.
    const isCode = (word: string): boolean =>
      sizeOf(word, symbols) >= LIMITS.positions.min && isAllSymbols(word, symbols);
    // Looks for such a guess among the other words. A list with commas, or a clue such as 2b1w, is not one.
    const lonelyCode = [...wordsOf(guess).slice(0, -1), ...wordsOf(clue).slice(1)].find(
      (word) => isCode(word) && !word.includes(',') && !/\d[abcw]/i.test(word),
    );
    if (lonelyCode !== undefined || clue === '') throw notARow(lonelyCode ?? line);
  }
  return rows;
}

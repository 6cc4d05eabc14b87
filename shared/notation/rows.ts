// A whole puzzle, as people paste it from a page, a chat or a spreadsheet. line.ts reads each line.
import { attempt, InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { notARow } from '../rules/row-text.ts';
import type { Clue } from '../rules/score.ts';
import { hasA, isLoneB, isTwoNumbers, parseClue } from './clue.ts';
import { isHeading, rowsInLine, type TypedRow, withoutLabel } from './line.ts';
import { symbolsIn } from './symbols.ts';

/** No row of any game comes near this, even with all the others on the same line. */
const LONGEST_LINE = 2000;

/** What a heading may call each colour, as in "Guess | Right place | Wrong place". */
const NAMES_WHITE = /white|cow|wrong|misplaced|elsewhere|near|partial|^w$/i;
const NAMES_BLACK = /black|bull|right|correct|exact|well|^b$/i;

export interface PastedRow extends TypedRow {
  /** A heading above it names the whites before the blacks, in its columns or in its prose. */
  readonly whitesFirst?: 'columns' | 'prose';
}

/** Adds the row's number, which counts from 1, to a refusal. */
export function inRow<Result>(index: number, read: () => Result): Result {
  const result = attempt(read);
  if (result instanceof InputError) throw new InputError(`Row ${index + 1}: ${result.message}`);
  return result;
}

/** Arguments are lines if each has been quoted whole. Otherwise a shell has cut one line into words. */
function linesOf(words: readonly string[]): string[] {
  // It has a space inside, as in "AABC = 1/2". "AABC =" and "= 1/2" are only parts of a row.
  const isQuotedWhole = (word: string): boolean => /^[^=]\S*\s+.*[^=\s]/s.test(word.trim());
  return words.join(words.every(isQuotedWhole) ? '\n' : ' ').split(/\r\n|[\n\r\u0085\u2028\u2029]/);
}

/** Undefined if the heading does not name both colours. */
function namesWhitesFirst(parts: readonly string[]): boolean | undefined {
  const white = parts.findIndex((part) => NAMES_WHITE.test(part));
  const black = parts.findIndex((part) => NAMES_BLACK.test(part) && !NAMES_WHITE.test(part));
  return white < 0 || black < 0 ? undefined : white < black;
}

/** The `whitesFirst` of the rows under a heading. One that does not name both colours leaves it as `before`. */
function orderIn(heading: string, before: PastedRow['whitesFirst']): PastedRow['whitesFirst'] {
  const cells = heading.split(/[\t|;,]/).map((cell) => cell.replace(/["']/g, '').trim());
  // A table's header has three cells or more, of at most two words each.
  const isTable = cells.length > 2 && cells.every((cell) => cell.split(' ').length <= 2);
  const isFirst =
    (isTable ? namesWhitesFirst(cells) : undefined) ?? namesWhitesFirst(heading.split(/[\s/]+/));
  if (isFirst === undefined) return before;
  if (!isFirst) return undefined;
  return isTable ? 'columns' : 'prose';
}

/** Reads the words of a command, or the text of a file, as rows. */
export function splitRows(words: readonly string[], symbols: readonly string[]): PastedRow[] {
  const rows: PastedRow[] = [];
  let whitesFirst: PastedRow['whitesFirst'];
  for (const typed of linesOf(words)) {
    inRow(rows.length, () => {
      if (typed.length > LONGEST_LINE) throw new InputError(`${quote(typed)} is too long.`);
      const line = withoutLabel(typed, symbols);
      if (isHeading(line, symbols)) whitesFirst = orderIn(typed, whitesFirst);
      else rows.push(...rowsInLine(line, symbols).map((row) => ({ ...row, whitesFirst })));
    });
  }
  if (words.length > 0 && rows.length === 0) throw notARow(words.join(' ').trim());
  return rows;
}

/** Reads the rows' clues together, since one can say how another is meant. */
export function cluesOf(rows: readonly PastedRow[], symbols: readonly string[]): Clue[] {
  const bIsWhite = rows.some(({ clue }) => hasA(clue));
  const areDigits = symbols.every((symbol) => /^\p{Nd}+$/u.test(symbol));

  function clueOf({ clue: text, whitesFirst }: PastedRow): Clue {
    const { black, white } = parseClue(text, bIsWhite);
    if (areDigits && !bIsWhite && isLoneB(text)) {
      throw new InputError(
        `${quote(text)} counts bulls in some games and cows in others. ` +
          `Write ${black}/0 for bulls (blacks), or 0/${black} for cows (whites).`,
      );
    }
    if (!whitesFirst || !isTwoNumbers(text)) return { black, white };
    if (whitesFirst === 'columns') return { black: white, white: black };
    throw new InputError(
      `A line above names the whites first, so ${quote(text)} could be either way round. ` +
        `Write ${black}b${white}w or ${black}w${white}b.`,
    );
  }
  return rows.map((row, index) => inRow(index, () => clueOf(row)));
}

/** Reads the words of a command as two codes of the same length. */
export function splitCodes(words: readonly string[], symbols: readonly string[]): string[] {
  if (words.length === 2) return [...words];
  const sizeOf = (part: readonly string[]): number => symbolsIn(part.join(' '), symbols).length;
  const half = sizeOf(words) / 2;
  const cut = words.findLastIndex((_, index) => sizeOf(words.slice(0, index)) === half);
  if (cut > 0) return [words.slice(0, cut).join(' '), words.slice(cut).join(' ')];
  throw new InputError(
    `${quote(words.join(' '))} is not two codes of one length. Put quotation marks around each.`,
  );
}

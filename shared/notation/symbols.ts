// Cuts a list of symbols, or a code, into its symbols. These are single characters or else names.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { LIMITS } from '../rules/board.ts';
import { folded, withPlainPunctuation, WRAPPERS } from './typed-text.ts';

/** No code or list is this long, and the rest of a longer text is not worth reading. */
const LONGEST_TEXT = 1000;

/** What a person would count as characters, apart from spaces and commas. */
export function charactersOf(text: string): string[] {
  const plain = text
    .slice(0, LONGEST_TEXT)
    .normalize('NFKC')
    .replace(/[\s,\p{Variation_Selector}]/gu, '');
  return [...new Intl.Segmenter().segment(plain)].map(({ segment }) => segment);
}

/** The parts between commas, without brackets or quotation marks. An apostrophe in a word stays. */
function itemsOf(text: string): string[] {
  return withPlainPunctuation(text.slice(0, LONGEST_TEXT))
    .split(',')
    .map((item) => item.replace(/(?<![\p{L}\p{N}])['’]|['’](?![\p{L}\p{N}])/gu, ' '))
    .map((item) => item.replace(WRAPPERS, (sign) => ("'’".includes(sign) ? sign : ' ')))
    .map((item) => item.replace(/\s+/g, ' ').trim())
    .filter((item) => item !== '');
}

/** The names in a list: those between commas or, if it has none, those between spaces. */
export function namesOf(text: string): string[] {
  const items = itemsOf(text);
  return items.length === 1 ? items[0]!.split(' ') : items;
}

export const isName = (symbol: string): boolean => charactersOf(symbol).length > 1;

/** The characters of a code, without the punctuation that is not one of the game's symbols. */
export function charactersIn(text: string, symbols: readonly string[] = []): string[] {
  // A comma of any kind, a bracket or a quotation mark.
  const isPunctuation = (character: string): boolean =>
    /^,?$/.test(withPlainPunctuation(character).replace(WRAPPERS, ''));
  const characters = charactersOf(text).filter(
    (character) => symbols.includes(character) || !isPunctuation(character),
  );
  // A dash counts as a comma only in 2-2-1-5. In 22-5 it may be a position left empty.
  const between = characters.filter((_, i) => i % 2 === 1);
  const isSeparated =
    characters.length % 2 === 1 &&
    between.length > 1 &&
    between.every((sign) => /^[-–/|]$/.test(sign) && !symbols.includes(sign));
  return isSeparated ? characters.filter((_, i) => i % 2 === 0) : characters;
}

/** The symbols from one to another, as in 1-6, 1..10 or A-H. Any other item stands for itself. */
function rangeOf(item: string): string[] {
  const [, from, to] = /^(\d\d?|\p{L}) ?(?:[-–]|\.\.\.?) ?(\d\d?|\p{L})$/u.exec(item) ?? [];
  if (from === undefined || to === undefined) return [item];
  const areNumbers = /^\d+$/.test(from + to);
  const valueOf = (end: string): number => (areNumbers ? Number(end) : end.codePointAt(0)!);
  const length = valueOf(to) - valueOf(from) + 1;
  if (length < 2 || length > LIMITS.symbols.max) {
    throw new InputError(`${quote(item)} is not a range of 2 to ${LIMITS.symbols.max} symbols.`);
  }
  const values = Array.from({ length }, (_, index) => valueOf(from) + index);
  return values.map((value) => (areNumbers ? String(value) : String.fromCodePoint(value)));
}

/** What `--symbols` gives: a range, a list with commas or spaces, or else one symbol to a character. */
export function parseSymbols(typed: string): string[] {
  const text = withPlainPunctuation(typed.slice(0, LONGEST_TEXT)).trim();
  // Drops one pair of brackets around the whole, as in [1-6].
  const inner = /^(?:\[.+\]|\(.+\)|\{.+\})$/s.test(text) ? text.slice(1, -1) : text;
  if (rangeOf(inner).length > 1) return rangeOf(inner);
  const names = /[\s,]/.test(inner) ? namesOf(inner) : [];
  if (names.length > 1) return names.flatMap(rangeOf);
  // Such as 1-6AB.
  if (/[\p{L}\d](?:[-–]|\.\.)[\p{L}\d]/u.test(inner)) {
    throw new InputError(
      `${quote(inner)} has a range among other symbols. Put commas between them.`,
    );
  }
  return charactersOf(inner);
}

/** The names in a text that has no commas. A word that is not one of `names` comes back as it was typed. */
function namesIn(item: string, names: readonly string[]): string[] {
  const spellings = names.map(folded).sort((a, b) => b.length - a.length);
  // One name begins with another, as 10 does with 1. Then names need something between them.
  const overlap = spellings.some((a) => spellings.some((b) => a !== b && a.startsWith(b)));
  const found: string[] = [];
  for (let rest = folded(item); rest !== ''; rest = rest.replace(/^[-–/| ]+/, '')) {
    const name = spellings.find((spelling) => rest.startsWith(spelling));
    // If no name fits here, takes everything up to the next space.
    const { length } = name ?? /^.[^ ]*/s.exec(rest)![0];
    found.push(item.slice(item.length - rest.length).slice(0, length));
    rest = rest.slice(length);
    if (overlap && spellings.some((spelling) => rest.startsWith(spelling))) {
      throw new InputError(
        `${quote(item)} can be read in more than one way. Put commas between its symbols.`,
      );
    }
  }
  return found;
}

/** The symbols of a code as it was typed. They are not checked against the game's `symbols`. */
export function symbolsIn(text: string, symbols: readonly string[]): string[] {
  if (!symbols.some(isName)) return charactersIn(text, symbols);
  return itemsOf(text).flatMap((item) => namesIn(item, symbols));
}

/** An exact match wins. Failing that, neither case nor the script of a digit matters. */
export function indexOfSymbol(typed: string, symbols: readonly string[]): number {
  if (symbols.includes(typed)) return symbols.indexOf(typed);
  return symbols.findIndex((symbol) => folded(symbol) === folded(typed));
}

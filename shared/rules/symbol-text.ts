// Cuts a list of symbols, or a code, into its symbols. These are single characters or else names.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { folded, withPlainPunctuation, WRAPPERS } from './typed-text.ts';

/** No code or list is this long, and the rest of a longer text is not worth reading. */
const LONGEST_TEXT = 1000;

/** What a person would count as characters, but for spaces and commas. */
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
    .map((item) => item.replace(WRAPPERS, (mark) => ("'’".includes(mark) ? mark : ' ')))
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
    between.every((mark) => /^[-–/|]$/.test(mark) && !symbols.includes(mark));
  return isSeparated ? characters.filter((_, i) => i % 2 === 0) : characters;
}

/** Up to two ways to read a text as names in a row. `gap` matches what must follow each name. */
function readingsOf(text: string, names: readonly string[], gap: RegExp): string[][] {
  const spellings = names.map(folded);
  const readingsFrom = new Map<number, string[][]>([[text.length, [[]]]]);
  for (let start = text.length - 1; start >= 0; start--) {
    const readings = spellings.flatMap((spelling, i) => {
      if (!text.startsWith(spelling, start)) return [];
      const end = start + spelling.length;
      const skipped = gap.exec(text.slice(end));
      const rests = skipped && readingsFrom.get(end + skipped[0].length);
      return (rests ?? []).map((rest) => [names[i]!, ...rest]);
    });
    readingsFrom.set(start, readings.slice(0, 2));
  }
  return readingsFrom.get(0) ?? [];
}

/** The names in one item of a code. What is no name comes back as it was typed. */
function namesInItem(item: string, names: readonly string[]): string[] {
  const text = folded(item);
  const whole = names.find((name) => folded(name) === text);
  if (whole !== undefined) return [whole];
  // Names that stand apart come first, and then names that are run together.
  for (const gap of [/^(?: ?[-–/|] ?| |$)/, /^ ?/]) {
    const [reading, other] = readingsOf(text, names, gap);
    if (other) {
      throw new InputError(
        `${quote(item)} can be read in more than one way. Put commas between its symbols.`,
      );
    }
    if (reading) return reading;
  }
  const words = item.split(' ');
  return words.length > 1 ? words.flatMap((word) => namesInItem(word, names)) : [item];
}

/** The symbols of a code as it was typed. They are not checked against the game's `symbols`. */
export function symbolsIn(text: string, symbols: readonly string[] = []): string[] {
  if (!symbols.some(isName)) return charactersIn(text, symbols);
  return itemsOf(text).flatMap((item) => namesInItem(item, symbols));
}

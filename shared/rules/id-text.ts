// The text of an ID: digits in base 32, of which the last checks the others. None of it may change.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LONGEST_MESSAGE = 10_000;

/** A weighted sum in GF(32): it catches any one wrong digit and any two swapped ones. */
function checkDigit(digits: readonly number[]): number {
  return digits.reduce((sum, digit) => {
    const doubled = (sum ^ digit) << 1;
    return doubled & 32 ? doubled ^ 37 : doubled;
  }, 0);
}

export function formatId(body: number, length: number): string {
  const digits = [...body.toString(32).padStart(length - 1, '0')].map((digit) =>
    parseInt(digit, 32),
  );
  const text = [...digits, checkDigit(digits)].map((digit) => DIGITS[digit]).join('');
  return `${text.slice(0, length / 2)}-${text.slice(length / 2)}`;
}

function parseBareId<T>(text: string, length: number, unpack: (body: number) => T | undefined): T {
  const characters = [...text.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase()];
  if (characters.length !== length) {
    throw new Refusal(sentence('id-wrong-length', { count: characters.length }));
  }
  const digits = characters.map((character) => {
    const digit = DIGITS.indexOf(character.replace('O', '0').replace(/[IİL]/, '1'));
    if (digit < 0)
      throw new Refusal(sentence('id-wrong-character', { character: quote(character) }));
    return digit;
  });
  const check = digits.pop();
  const meaning =
    check === checkDigit(digits) && unpack(digits.reduce((sum, digit) => sum * 32 + digit));
  if (!meaning) throw new Refusal(sentence('id-typo'));
  return meaning;
}

/** Reads an ID on its own, or finds one in a shared message. */
export function findId<T>(
  typed: string,
  length: number,
  unpack: (body: number) => T | undefined,
): T {
  const text = typed.slice(0, LONGEST_MESSAGE).normalize('NFKC');
  // Text that is nothing but an ID may have its dashes and spaces anywhere.
  const bare = attempt(() => parseBareId(text, length, unpack));
  if (!(bare instanceof InputError)) return bare;
  const half = String.raw`[a-z\d]{${length / 2}}`;
  const halves = new RegExp(
    String.raw`(?<![a-z\d]\p{Pd}?)(?=(${half}[\s\p{Pd}]{0,3}${half})(?![a-z\d]))`,
    'giu',
  );
  const mentions = [...text.matchAll(halves)].map((match) => match[1] ?? '');
  // Any two short words look like an ID, so a dash is the better sign of one.
  const dashed = mentions.filter((mention) => /\p{Pd}/u.test(mention));
  const readings = [...dashed, ...mentions.toReversed()].map((mention) =>
    attempt(() => parseBareId(mention, length, unpack)),
  );
  const found =
    readings.find((reading) => !(reading instanceof InputError)) ??
    readings[Math.max(0, dashed.length - 1)] ??
    bare;
  if (found instanceof InputError) throw found;
  return found;
}

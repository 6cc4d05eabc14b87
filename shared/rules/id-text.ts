// The text of an ID: digits in base 32, of which the last checks the others. None of it may change.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LONGEST_MESSAGE = 10_000;

/** Says what an ID's number means, or returns undefined if it means nothing. */
type Unpack<T> = (body: number) => T | undefined;

/** A weighted sum in the finite field GF(32). It catches any one wrong digit and any two swapped ones. */
function checkDigit(digits: readonly number[]): number {
  let sum = 0;
  for (const digit of digits) {
    // In this field, adding is XOR, and doubling is a shift that wraps round by the polynomial 37.
    sum = (sum ^ digit) << 1;
    if (sum & 32) sum ^= 37;
  }
  return sum;
}

/** Writes a number as `length` digits, the check digit included, with a dash in the middle. */
export function formatId(body: number, length: number): string {
  const base32 = body.toString(32).padStart(length - 1, '0');
  const digits = [...base32].map((digit) => parseInt(digit, 32));
  const text = [...digits, checkDigit(digits)].map((digit) => DIGITS[digit]).join('');
  return `${text.slice(0, length / 2)}-${text.slice(length / 2)}`;
}

/** IDs have no O, I or L, so those are read as the digits that they look like. */
function readDigit(character: string): number {
  const digit = DIGITS.indexOf(character.replace('O', '0').replace(/[IİL]/, '1'));
  if (digit < 0) throw new Refusal(sentence('id-wrong-character', { character: quote(character) }));
  return digit;
}

/** Reads text that is nothing but an ID. Its dashes and spaces may be anywhere. */
function parseBareId<T>(text: string, length: number, unpack: Unpack<T>): T {
  // Pd is every kind of dash, and Cf the invisible marks that come with pasted text.
  const characters = [...text.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase()];
  if (characters.length !== length) {
    throw new Refusal(sentence('id-wrong-length', { count: characters.length }));
  }
  const digits = characters.map(readDigit);
  const check = digits.pop();
  const body = digits.reduce((sum, digit) => sum * 32 + digit);
  const meaning = check === checkDigit(digits) ? unpack(body) : undefined;
  if (!meaning) throw new Refusal(sentence('id-typo'));
  return meaning;
}

/** Every piece of the text that has the shape of an ID: two halves, perhaps with a dash or spaces between. */
function candidatesIn(text: string, length: number): string[] {
  const half = String.raw`[a-z\d]{${length / 2}}`;
  const wordStart = String.raw`(?<![a-z\d]\p{Pd}?)`;
  const wordEnd = String.raw`(?![a-z\d])`;
  const id = String.raw`${half}[\s\p{Pd}]{0,3}${half}`;
  // The ID is inside a lookahead so that candidates can overlap.
  const pattern = new RegExp(`${wordStart}(?=(${id})${wordEnd})`, 'giu');
  return [...text.matchAll(pattern)].map((match) => match[1] ?? '');
}

/** Reads an ID on its own, or finds one in a shared message. */
export function findId<T>(typed: string, length: number, unpack: Unpack<T>): T {
  const text = typed.slice(0, LONGEST_MESSAGE).normalize('NFKC');
  const bare = attempt(() => parseBareId(text, length, unpack));
  if (!(bare instanceof InputError)) return bare;

  const candidates = candidatesIn(text, length);
  // Any two short words look like an ID, so those with a dash are tried first.
  const dashed = candidates.filter((candidate) => /\p{Pd}/u.test(candidate));
  for (const candidate of [...dashed, ...candidates.toReversed()]) {
    const reading = attempt(() => parseBareId(candidate, length, unpack));
    if (!(reading instanceof InputError)) return reading;
  }
  // None is an ID. Reading the likeliest again throws the refusal that helps most.
  const likeliest = dashed.at(-1) ?? candidates.at(-1) ?? text;
  return parseBareId(likeliest, length, unpack);
}

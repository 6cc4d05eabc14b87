// Evens out the ways in which people type the same thing, for the readers of codes and clues.

/** Brackets and quotation marks, which people put around a code, a clue or each of their parts. */
export const WRAPPERS = /[()[\]{}【】「」"'`‘’“”„«»]/gu;

const isDigit = (codePoint: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Writes the digits of any script as 0 to 9. Unicode keeps each script's ten together, in order. */
export function withPlainDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const codePoint = digit.codePointAt(0)!;
    let first = codePoint;
    while (isDigit(first - 1)) first--;
    // Some sets of ten follow one another directly, so `first` may be the zero of an earlier set.
    return String((codePoint - first) % 10);
  });
}

/** Makes every comma and semicolon a plain comma, and drops the invisible marks that come with pasted text. */
export function withPlainPunctuation(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[،、;؛]/g, ',')
    .replace(/[\p{Bidi_Control}\p{Variation_Selector}]/gu, '');
}

/** Equal for two spellings of one symbol. */
export function folded(text: string): string {
  // In lower case, the Turkish İ would become two characters.
  return withPlainDigits(text).replaceAll('İ', 'I').toLowerCase();
}

// Puts rows and codes together again after a shell has cut them at their spaces.
import { attempt, InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { parseClue } from './clue-text.ts';
import { measureCode } from './notation.ts';
import { withPlainPunctuation } from './typed-text.ts';

const EQUALS = /[=＝]>?/;
/** What may stand for "=" in a puzzle that has none. */
const OTHER_SIGNS = /->|[→:：]/;
/** More words than the longest clue and the longest code have together. */
const MOST_PIECES = 60;

interface TypedRow {
  readonly guess: string;
  readonly clue: string;
}

const joined = (pieces: readonly string[]): string => pieces.join(' ');
const isClue = (pieces: readonly string[]): boolean =>
  !(attempt(() => parseClue(joined(pieces))) instanceof InputError);

/** The places at which a list can be cut in two, last first. */
function cutsOf(pieces: readonly string[]): number[] {
  return [...pieces.slice(0, MOST_PIECES).keys()].slice(1).toReversed();
}

/** The piece that looks like a whole code, in a code of several pieces. `AB CD` may be two codes. */
function strayPiece(pieces: readonly string[], symbols: string | undefined): string | undefined {
  const filled = pieces.filter((piece) => measureCode(piece, symbols, joined(pieces)) > 0);
  return filled.slice(0, -1).find((piece) => {
    const goesOn = withPlainPunctuation(piece).trimEnd().endsWith(',');
    return !goesOn && measureCode(piece, symbols, joined(pieces)) > 1;
  });
}

function notARow(text: string): InputError {
  return new InputError(`${quote(text)} is not GUESS=CLUE, as in AABC=1/2.`);
}

/** The pieces of text before the first "=", between each and the next, and after the last. */
function stretchesOf(words: readonly string[]): string[][] {
  const hasEquals = words.some((word) => EQUALS.test(word));
  const lines = words.flatMap((word) =>
    word.split(EQUALS).length === 2 ? word : word.split(/[\r\n]+/),
  );
  const stretches: string[][] = [[]];
  for (const line of lines) {
    const parts = (hasEquals ? line : line.replace(OTHER_SIGNS, '=')).split(EQUALS);
    for (const [i, part] of parts.entries()) {
      if (i > 0) stretches.push([]);
      // Between two signs in one line, a clue ends and a guess begins at one of the spaces.
      const isBetween = i > 0 && i < parts.length - 1;
      const pieces = isBetween ? part.split(/\s+/, MOST_PIECES) : [part];
      stretches.at(-1)!.push(...pieces.filter((piece) => piece.trim() !== ''));
    }
  }
  return stretches;
}

/** Reads the words of a command, or the lines of a file, as rows. `symbols` is that of `--symbols`. */
export function splitRows(words: readonly string[], symbols?: string): TypedRow[] {
  if (words.length === 0) return [];
  const [opening = [], ...stretches] = stretchesOf(words);
  const last = stretches.pop();
  if (!last) throw notARow(joined(opening));
  const stray = strayPiece(opening, symbols);
  if (stray !== undefined) throw notARow(stray);

  let guess = joined(opening);
  const sample = guess;
  const positions = measureCode(sample, symbols, sample);
  const rows: TypedRow[] = [];
  for (const pieces of stretches) {
    if (pieces.length < 2) throw notARow(`${guess}=${joined(pieces)}=`);
    const cuts = cutsOf(pieces);
    const afterClue = cuts.filter((cut) => isClue(pieces.slice(0, cut)));
    const leavesCode = (cut: number): boolean =>
      measureCode(joined(pieces.slice(cut)), symbols, sample) === positions;
    // If no cut leaves both a clue and a code, the half that is wrong is refused when it is read.
    const cut = afterClue.find(leavesCode) ?? afterClue[0] ?? cuts.find(leavesCode) ?? cuts[0]!;
    rows.push({ guess, clue: joined(pieces.slice(0, cut)) });
    guess = joined(pieces.slice(cut));
    const strayLater = strayPiece(pieces.slice(cut), symbols);
    if (strayLater !== undefined) throw notARow(strayLater);
  }

  // A guess with no clue must not be taken for more of the clue before it, as BBBB could be.
  const leftOver = last.slice(1).find((piece) => {
    const isCodeSized = measureCode(piece, symbols, sample) === positions;
    return isCodeSized && isClue(last.slice(0, 1)) && (!isClue(last) || /^[bw]+$/i.test(piece));
  });
  if (leftOver !== undefined) throw notARow(leftOver);
  return [...rows, { guess, clue: joined(last) }];
}

/** Reads the words of a command as two codes of the same length. */
export function splitCodes(words: readonly string[], symbols?: string): string[] {
  if (words.length === 2) return [...words];
  for (const cut of cutsOf(words).toReversed()) {
    const halves = [words.slice(0, cut), words.slice(cut)];
    const codes = halves.map(joined);
    const [first, second] = codes.map((code) => measureCode(code, symbols, code));
    const areWhole = halves.every((half) => strayPiece(half, symbols) === undefined);
    if (first === second && areWhole) return codes;
  }
  throw new InputError(
    `${quote(joined(words))} is not two codes of one length. Put quotation marks around each.`,
  );
}

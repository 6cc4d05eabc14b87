// Many guesses are the same guess under another name: as an opening, AABC is as good as DDEF.
// Symbols never played are interchangeable, so are symbols ruled out, and so are positions that the
// guesses so far do not tell apart. The search tries only the lowest guess of each such group.
//
// A set of symbols is a number here, with a bit for each symbol.
import type { Board } from '../rules/board.ts';
import type { Packed } from './packed.ts';

/** A packed code has four bits for each symbol. This reads the four that start at `shift`. */
const symbolAt = (code: number, shift: number): number => (code >> shift) & 15;

/** A way to reorder positions and rename the played symbols that leaves every guess as it was. */
interface Relabelling {
  /** For each position, the bit offset that its symbol comes from. */
  readonly from: readonly number[];
  /** Each played symbol's new name; -1 for the others. */
  readonly names: readonly number[];
}

export interface Symmetry {
  /** A bit for each symbol that no guess has used. */
  readonly unplayed: number;
  /** Without the one that changes nothing. */
  readonly relabellings: readonly Relabelling[];
}

/** Every order of the items, starting with the order given. */
function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** Where each position's symbol lies in a packed code. */
function offsets({ positions }: Board): number[] {
  return Array.from({ length: positions }, (_, i) => 4 * (positions - 1 - i));
}

/** The set that holds only the lowest symbol of this one. */
const onlyLowest = (set: number): number => set & -set;
const withoutLowest = (set: number): number => set & (set - 1);
const lowestSymbol = (set: number): number => 31 - Math.clz32(onlyLowest(set));

export function openingSymmetry(board: Board): Symmetry {
  const names = Array<number>(board.symbols).fill(-1);
  return {
    unplayed: (1 << board.symbols) - 1,
    relabellings: orders(offsets(board))
      .slice(1)
      .map((from) => ({ from, names })),
  };
}

/** What is left of a symmetry once a guess has been played. */
export function afterGuess({ positions }: Board, symmetry: Symmetry, guess: Packed): Symmetry {
  let { unplayed } = symmetry;
  for (let i = 0; i < positions; i++) unplayed &= ~(1 << symbolAt(guess, 4 * i));
  const relabellings = symmetry.relabellings.flatMap(({ from, names: known }) => {
    const names = [...known];
    const keepsGuess = from.every((offset, i) => {
      const symbol = symbolAt(guess, offset);
      const name = symbolAt(guess, 4 * (positions - 1 - i));
      if (names[symbol] === -1 && !names.includes(name)) names[symbol] = name;
      return names[symbol] === name;
    });
    return keepsGuess ? [{ from, names }] : [];
  });
  return { unplayed, relabellings };
}

/** The lowest guess of each group of like guesses, in order. `present` has a bit for each symbol in some code. */
function distinctGuesses(
  { positions, symbols, repeats }: Board,
  symmetry: Symmetry,
  present: number,
): Int32Array {
  const absent = ((1 << symbols) - 1) & ~present;
  // Symbols that may be in the code, and have not been played.
  const fresh = symmetry.unplayed & present;
  const renamed = new Int8Array(symbols);

  /** Whether a relabelling makes the guess a lower one, which is then tried in its place. */
  const hasLowerTwin = (guess: Packed, { from, names }: Relabelling): boolean => {
    let freshLeft = fresh;
    let absentLeft = absent;
    let seen = 0;
    for (let i = 0; i < positions; i++) {
      const symbol = symbolAt(guess, from[i]!);
      const bit = 1 << symbol;
      if (!(seen & bit)) {
        seen |= bit;
        // Interchangeable symbols get the lowest names, in the order that they appear.
        if (absent & bit) {
          renamed[symbol] = lowestSymbol(absentLeft);
          if (!repeats) absentLeft = withoutLowest(absentLeft);
        } else if (fresh & bit) {
          renamed[symbol] = lowestSymbol(freshLeft);
          freshLeft = withoutLowest(freshLeft);
        } else {
          renamed[symbol] = names[symbol]!;
        }
      }
      const difference = renamed[symbol]! - symbolAt(guess, 4 * (positions - 1 - i));
      if (difference !== 0) return difference < 0;
    }
    return false;
  };

  const guesses: Packed[] = [];
  const { relabellings } = symmetry;
  const isLowest = (guess: Packed): boolean =>
    relabellings.length === 0 || !relabellings.some((each) => hasLowerTwin(guess, each));

  // `left` positions are still to fill, and `used` is the set of symbols in the prefix.
  const extend = (prefix: Packed, left: number, used: number): void => {
    const freshLeft = fresh & ~used;
    const absentLeft = repeats ? absent : absent & ~used;
    // One fresh symbol stands for all of those, and so does one absent symbol.
    let choices = (present & ~freshLeft) | onlyLowest(freshLeft) | onlyLowest(absentLeft);
    if (!repeats) choices &= ~used;
    while (choices !== 0) {
      const guess = (prefix << 4) | lowestSymbol(choices);
      if (left > 1) extend(guess, left - 1, used | onlyLowest(choices));
      else if (isLowest(guess)) guesses.push(guess);
      choices = withoutLowest(choices);
    }
  };
  extend(0, positions, 0);
  return Int32Array.from(guesses);
}

/** The set of symbols that are in at least one of the codes. */
function symbolsIn({ positions }: Board, codes: Int32Array): number {
  let present = 0;
  for (let i = 0; i < codes.length; i++) {
    for (let shift = 0; shift < 4 * positions; shift += 4)
      present |= 1 << symbolAt(codes[i]!, shift);
  }
  return present;
}

/** Lists the guesses worth trying against a set of codes. Deep in a game, most sets share a list. */
export function guessLister(board: Board): (symmetry: Symmetry, codes: Int32Array) => Int32Array {
  const lists = new Map<number, Int32Array>();
  return (symmetry, codes) => {
    const present = symbolsIn(board, codes);
    if (symmetry.relabellings.length > 0) return distinctGuesses(board, symmetry, present);
    // With no relabellings, the list depends on these two sets alone. A set takes ten bits at most.
    const key = (present << 10) | (present & symmetry.unplayed);
    const list = lists.get(key) ?? distinctGuesses(board, symmetry, present);
    lists.set(key, list);
    return list;
  };
}

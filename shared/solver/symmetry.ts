// Many guesses are the same guess under another name. Trying only the lowest of each kind saves
// more than any kernel: symbols never played are interchangeable, so are symbols ruled out, and so
// are positions that the guesses so far do not tell apart.
import type { Board } from '../rules/board.ts';
import type { Packed } from './packed.ts';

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

function orders(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const offsets = ({ positions }: Board): number[] =>
  Array.from({ length: positions }, (_, i) => 4 * (positions - 1 - i));
const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function openingSymmetry(board: Board): Symmetry {
  const names = Array<number>(board.symbols).fill(-1);
  return {
    unplayed: (1 << board.symbols) - 1,
    relabellings: orders(offsets(board))
      .slice(1)
      .map((from) => ({ from, names })),
  };
}

export function afterGuess({ positions }: Board, symmetry: Symmetry, guess: Packed): Symmetry {
  let { unplayed } = symmetry;
  for (let i = 0; i < positions; i++) unplayed &= ~(1 << ((guess >> (4 * i)) & 15));
  const relabellings = symmetry.relabellings.flatMap(({ from, names: known }) => {
    const names = [...known];
    const keepsGuess = from.every((offset, i) => {
      const symbol = (guess >> offset) & 15;
      const name = (guess >> (4 * (positions - 1 - i))) & 15;
      if (names[symbol] === -1 && !names.includes(name)) names[symbol] = name;
      return names[symbol] === name;
    });
    return keepsGuess ? [{ from, names }] : [];
  });
  return { unplayed, relabellings };
}

/** The lowest guess of each kind, in order. `present` has a bit for each symbol in some code. */
function distinctGuesses(
  { positions, symbols, repeats }: Board,
  symmetry: Symmetry,
  present: number,
): Int32Array {
  const absent = ((1 << symbols) - 1) & ~present;
  const fresh = symmetry.unplayed & present;
  const renamed = new Int8Array(symbols);

  /** Gives interchangeable symbols the lowest names, in the order that they appear. */
  const hasLowerTwin = (guess: Packed, { from, names }: Relabelling): boolean => {
    let [freshLeft, absentLeft, met] = [fresh, absent, 0];
    for (let i = 0; i < positions; i++) {
      const symbol = (guess >> from[i]!) & 15;
      const bit = 1 << symbol;
      if (!(met & bit)) {
        met |= bit;
        renamed[symbol] =
          absent & bit
            ? lowestBit(absentLeft)
            : fresh & bit
              ? lowestBit(freshLeft)
              : names[symbol]!;
        if (fresh & bit) freshLeft &= freshLeft - 1;
        else if (absent & bit && !repeats) absentLeft &= absentLeft - 1;
      }
      const difference = renamed[symbol]! - ((guess >> (4 * (positions - 1 - i))) & 15);
      if (difference !== 0) return difference < 0;
    }
    return false;
  };

  const guesses: Packed[] = [];
  const { relabellings } = symmetry;
  const extend = (prefix: Packed, left: number, used: number): void => {
    const [freshLeft, absentLeft] = [fresh & ~used, repeats ? absent : absent & ~used];
    let choices = (present & ~freshLeft) | (freshLeft & -freshLeft) | (absentLeft & -absentLeft);
    if (!repeats) choices &= ~used;
    for (; choices; choices &= choices - 1) {
      const guess = (prefix << 4) | lowestBit(choices);
      if (left > 1) extend(guess, left - 1, used | (choices & -choices));
      else if (relabellings.length === 0 || !relabellings.some((twin) => hasLowerTwin(guess, twin)))
        guesses.push(guess);
    }
  };
  extend(0, positions, 0);
  return Int32Array.from(guesses);
}

/** Lists the guesses worth trying against a set of codes. Deep in a game, most sets share a list. */
export function guessLister(board: Board): (symmetry: Symmetry, codes: Int32Array) => Int32Array {
  const lists = new Map<number, Int32Array>();
  return (symmetry, codes) => {
    let present = 0;
    for (let i = 0; i < codes.length; i++) {
      for (let shift = 0; shift < 4 * board.positions; shift += 4)
        present |= 1 << ((codes[i]! >> shift) & 15);
    }
    if (symmetry.relabellings.length > 0) return distinctGuesses(board, symmetry, present);
    const key = (present << 10) | (present & symmetry.unplayed);
    const list = lists.get(key) ?? distinctGuesses(board, symmetry, present);
    lists.set(key, list);
    return list;
  };
}

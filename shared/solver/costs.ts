// The cost of a situation is the number of guesses it takes, summed over its codes.

/** Added for each code that is not found in time. It outweighs any number of guesses. */
export const LOSS = 2 ** 24;

/** What a lost game counts for, in guesses beyond those played, when a cost is shown to a player. */
const LOSS_IN_GUESSES = 2;

/** How many codes are not found in time. */
export const lossesIn = (cost: number): number => Math.floor(cost / LOSS);

/** A cost as a plain number of guesses, for a player to read. */
export function guessesIn(cost: number): number {
  return (cost % LOSS) + lossesIn(cost) * LOSS_IN_GUESSES;
}

/**
 * The least that `size` codes can cost. A guess has at most `branches` clues short of a win, so the
 * first guess finds one code at best, the second `branches` more, and so on.
 */
export function floorCost(size: number, tries: number, branches: number): number {
  let cost = 0;
  let left = size;
  let found = 1;
  for (let guess = 0; guess < tries && left > 0; guess++) {
    cost += left;
    left = Math.max(0, left - found);
    found *= branches;
  }
  return cost + left * LOSS;
}

/** What `size` codes typically cost. The curve is fitted to searched situations of the presets. */
export function typicalCost(size: number, tries: number, branches: number): number {
  const floor = floorCost(size, tries, branches);
  if (size <= 2 || floor >= LOSS) return floor;
  return Math.max(floor, size * (1.17 + 0.47 * Math.log(size)));
}

/** `floorCost` and `typicalCost`, indexed by the number of codes. */
export interface CostTable {
  readonly floor: Float64Array;
  readonly typical: Float64Array;
}

/** Remembers the costs, since they are looked up for every part of every guess. */
export class CostTables {
  readonly #tables = new Map<number, CostTable>();

  upTo(size: number, tries: number, branches: number): CostTable {
    // No board has as many as 64 clues.
    const key = tries * 64 + branches;
    const known = this.#tables.get(key);
    if (known && size < known.floor.length) return known;

    // It is made twice as long as needed, so that it seldom has to grow.
    const tabulate = (cost: typeof floorCost): Float64Array =>
      new Float64Array(2 * size + 1).map((_, codes) => cost(codes, tries, branches));
    const table = { floor: tabulate(floorCost), typical: tabulate(typicalCost) };
    this.#tables.set(key, table);
    return table;
  }
}

// The cost of a position is the number of guesses it takes, summed over its codes.

/** Added for each code that is not found in time. It outweighs any number of guesses. */
export const LOSS = 2 ** 24;

/** What a lost game counts for, in guesses beyond those played, when a cost is shown to a player. */
const LOSS_IN_GUESSES = 2;

export const lossesIn = (cost: number): number => Math.floor(cost / LOSS);

export function guessesIn(cost: number): number {
  return (cost % LOSS) + lossesIn(cost) * LOSS_IN_GUESSES;
}

/** The least that `size` codes can cost: one is found at once, at most `branches` next, and so on. */
export function floorCost(size: number, tries: number, branches: number): number {
  let cost = 0;
  let left = size;
  for (let guess = 0, found = 1; guess < tries && left > 0; guess++, found *= branches) {
    cost += left;
    left = Math.max(0, left - found);
  }
  return cost + left * LOSS;
}

/** What `size` codes typically cost. The curve is fitted to searched positions of the presets. */
export function typicalCost(size: number, tries: number, branches: number): number {
  const floor = floorCost(size, tries, branches);
  return size <= 2 || floor >= LOSS
    ? floor
    : Math.max(floor, size * (1.17 + 0.47 * Math.log(size)));
}

export interface CostTable {
  readonly floor: Float64Array;
  readonly typical: Float64Array;
}

/** Both costs by size, since they are looked up for every part of every guess. */
export class CostTables {
  readonly #tables = new Map<number, CostTable>();

  upTo(size: number, tries: number, branches: number): CostTable {
    const key = tries * 64 + branches;
    let table = this.#tables.get(key);
    if (!table || table.floor.length <= size) {
      const by = (cost: typeof floorCost): Float64Array =>
        new Float64Array(2 * size + 1).map((_, n) => cost(n, tries, branches));
      this.#tables.set(key, (table = { floor: by(floorCost), typical: by(typicalCost) }));
    }
    return table;
  }
}

// Finds the cheapest guess in a situation by branch and bound. costs.ts says what a cost is.
//
// A guess splits the codes into "parts", one for each clue. The parts' sizes give a "floor": the
// least that the guess can cost. The "bound" is the cost to beat, so a guess whose floor reaches it
// is dropped unsearched. The "width" is how many guesses are searched in each situation, most
// promising first. With no limit on the width, the answers are exact.
import type { Board } from '../rules/board.ts';
import { CostTables, floorCost } from './costs.ts';
import { FIRST_PART, Kernel, LARGEST, NEXT_PART, PARTS, WINS } from './kernel.ts';
import { openClues, type Packed, split } from './packed.ts';
import { type Situation, successors } from './situation.ts';
import { guessLister } from './symmetry.ts';

/**
 * Work is a rough measure of time, in guesses scored against a code. Looking at a guess takes about
 * as long as scoring this many more codes.
 */
export const GUESS_OVERHEAD = 40;

export interface Result {
  /** If there is no guess, nothing beat the bound, and this is only a floor. */
  readonly cost: number;
  readonly guess?: Packed;
}

/** Guesses worth a closer look, with what one step ahead says of each. */
interface Candidates {
  readonly guesses: Packed[];
  readonly floors: number[];
  /** The likely cost of each, which decides the order that they are searched in. */
  readonly typical: number[];
  /** The lowest floor among the guesses that were left out. */
  floorOfRest: number;
  /** The most parts that any guess makes, here or in any later situation. */
  branches: number;
}

/** Equal for equal sets. At 52 bits, a clash within one search is too rare to matter. */
function hashOf(codes: Int32Array, seed: number): number {
  let high = Math.imul(seed, 0x9e3779b1);
  let low = high;
  for (let i = 0; i < codes.length; i++) {
    high = Math.imul(high ^ (high >>> 15) ^ codes[i]!, 0x85ebca6b) + 1;
    low = Math.imul(low ^ (low >>> 13) ^ codes[i]!, 0xc2b2ae35) + 1;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** With as many tries as codes, more tries change nothing, so those situations share a key. */
function keyOf(codes: Int32Array, tries: number): number {
  return hashOf(codes, Math.min(tries, codes.length));
}

export class Search {
  /** False once a guess that might have been better was passed over for lack of width. */
  exact = true;
  readonly #board: Board;
  readonly #width: number;
  readonly #spend: (work: number) => void;
  readonly #kernel: Kernel;
  readonly #guessesFor: ReturnType<typeof guessLister>;
  readonly #branches: number;
  readonly #tables = new CostTables();
  /** The situations that have been searched, by `keyOf`. */
  readonly #known = new Map<number, Result>();

  /** `width` guesses are tried in each situation. `spend` is told of the work, and may throw to stop it. */
  constructor(board: Board, width: number, spend: (work: number) => void = () => {}) {
    this.#board = board;
    this.#width = width;
    this.#spend = spend;
    this.#kernel = new Kernel(board);
    this.#guessesFor = guessLister(board);
    this.#branches = openClues(board).length;
  }

  /** The best guess that costs less than `bound`. No guess may make more parts than `branches`. */
  solve(situation: Situation, bound = Infinity, branches = this.#branches): Result {
    const { codes, tries } = situation;
    if (codes.length <= 2 || tries <= 1) {
      return { cost: floorCost(codes.length, tries, branches), guess: codes[0] };
    }
    const key = keyOf(codes, tries);
    const known = this.#known.get(key);
    if (known && (known.guess !== undefined || known.cost >= bound)) return known;
    const result =
      this.#splitAtOnce(situation, branches) ??
      this.#tryCandidates(situation, this.#candidates(situation, bound, branches), bound);
    this.#known.set(key, result);
    return result;
  }

  /** A short cut for small sets: a possible code that leaves at most one pair unseparated cannot be beaten. */
  #splitAtOnce({ codes, tries }: Situation, branches: number): Result | undefined {
    if (codes.length > branches + 2) return undefined;
    const { results } = this.#kernel;
    let found: Result | undefined;
    this.#spend(codes.length * (codes.length + GUESS_OVERHEAD) + 2000);
    this.#kernel.scan(codes, codes, (guess, place) => {
      const pairs = codes.length - results[place + PARTS]!;
      // A pair takes up to two more guesses, so it needs three tries.
      const isBest = pairs === 0 || (pairs === 1 && tries > 2 && !found);
      if (isBest) found = { cost: 2 * codes.length - 1 + pairs, guess };
      return pairs === 0;
    });
    return found;
  }

  /** The guesses whose floor is under the bound, by the sizes of their parts alone. */
  #candidates({ codes, tries, symmetry }: Situation, bound: number, branches: number): Candidates {
    const guesses = this.#guessesFor(symmetry, codes);
    this.#spend(guesses.length * (codes.length + GUESS_OVERHEAD));
    const { floor, typical } = this.#tables.upTo(codes.length, tries - 1, branches);
    const candidates: Candidates = {
      guesses: [],
      floors: [],
      typical: [],
      floorOfRest: Infinity,
      branches: 0,
    };
    const total = codes.length;
    const { endOfParts, results } = this.#kernel;
    let limit = bound;
    this.#kernel.scan(codes, guesses, (guess, place) => {
      const wins = results[place + WINS]!;
      const parts = results[place + PARTS]! - wins;
      const largest = results[place + LARGEST]!;
      if (parts > candidates.branches) candidates.branches = parts;
      // Every code gives this guess the same clue, so it tells nothing.
      if (largest === total) return;

      // A part of n codes costs at least 2n - 1, which rules out most guesses before any look-up.
      let least = total + 2 * (total - wins) - parts;
      // Among equals, a guess that can win now is the more satisfying.
      let likely = -wins * 1e-6;
      if (least < limit) {
        least = total;
        for (let part = place + FIRST_PART; part < place + endOfParts; part += NEXT_PART) {
          least += floor[results[part]!]!;
          likely += typical[results[part]!]!;
        }
      }
      if (least >= limit) {
        if (least < candidates.floorOfRest) candidates.floorOfRest = least;
        return;
      }
      // Here the floor is the true cost, so only guesses that can match it need be kept.
      if (largest <= 2 || tries === 2) limit = least + 1;
      candidates.guesses.push(guess);
      candidates.floors.push(least);
      candidates.typical.push(likely);
    });
    return candidates;
  }

  #tryCandidates(situation: Situation, candidates: Candidates, bound: number): Result {
    let best: Result | undefined;
    let floor = Infinity;
    const seen = new Set<number>();
    while (true) {
      const toBeat = best?.cost ?? bound;
      const guess = takeLikeliest(candidates, toBeat);
      if (guess === undefined) break;
      if (seen.size >= this.#width) {
        this.exact = false;
        floor = bound;
        break;
      }
      const parts = split(this.#board, situation.codes, guess).map(({ codes }) => codes);
      this.#spend(10 * (situation.codes.length + 4 * GUESS_OVERHEAD) + candidates.guesses.length);
      // Two guesses that make the same parts are worth the same.
      const signature = parts.reduce((sum, part) => (sum + hashOf(part, 0)) % 2 ** 52, 0);
      if (seen.has(signature)) continue;
      seen.add(signature);

      const cost = this.#costOfParts(situation, guess, parts, toBeat, candidates.branches);
      if (cost < toBeat) best = { cost, guess };
      floor = Math.min(floor, cost);
    }
    return best ?? { cost: Math.min(floor, candidates.floorOfRest) };
  }

  /** Replaces each part's floor by its searched cost, smallest first. It gives up at the bound. */
  #costOfParts(
    situation: Situation,
    guess: Packed,
    parts: Int32Array[],
    bound: number,
    branches: number,
  ): number {
    const tries = situation.tries - 1;
    parts.sort((a, b) => a.length - b.length);
    const floors = parts.map((part) => this.#floorOf(part, tries, branches));
    const after = successors(this.#board, situation, guess);
    let cost = floors.reduce((sum, floor) => sum + floor, situation.codes.length);
    for (let i = 0; i < parts.length && cost < bound; i++) {
      // For one or two codes, the floor is the true cost.
      if (parts[i]!.length <= 2) continue;
      cost -= floors[i]!;
      cost += this.solve(after(parts[i]!), bound - cost, branches).cost;
    }
    return cost;
  }

  /** An earlier search of the same codes may know a higher floor than their number gives. */
  #floorOf(codes: Int32Array, tries: number, branches: number): number {
    const bySize = floorCost(codes.length, tries, branches);
    if (codes.length <= 2) return bySize;
    return Math.max(bySize, this.#known.get(keyOf(codes, tries))?.cost ?? 0);
  }
}

/** Removes and returns the most promising guess, dropping those that can no longer beat the bound. */
function takeLikeliest(candidates: Candidates, bound: number): Packed | undefined {
  const { guesses, floors, typical } = candidates;
  let kept = 0;
  let best = 0;
  for (let i = 0; i < guesses.length; i++) {
    if (floors[i]! >= bound) {
      candidates.floorOfRest = Math.min(candidates.floorOfRest, floors[i]!);
      continue;
    }
    guesses[kept] = guesses[i]!;
    floors[kept] = floors[i]!;
    typical[kept] = typical[i]!;
    if (typical[kept]! < typical[best]!) best = kept;
    kept++;
  }
  guesses.length = kept;
  // An infinite floor makes the next call drop this guess.
  floors[best] = Infinity;
  return guesses[best];
}

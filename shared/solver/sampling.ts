// One step ahead, for positions too large to search. The very largest are sampled.
import type { Board } from '../rules/board.ts';
import { CostTables } from './costs.ts';
import { FIRST_PART, Kernel, LARGEST, NEXT_PART, WINS } from './kernel.ts';
import { openClues, type Packed } from './packed.ts';
import type { Position } from './position.ts';
import { GUESS_OVERHEAD } from './search.ts';
import { guessLister } from './symmetry.ts';

const WORK = 150e6;
const MOST_CODES = 10_000;
/** Fewer codes than this would no longer show how a guess divides them. */
const FEWEST_CODES = 2000;

/** Steps of the golden ratio cover the list evenly without falling into step with its patterns. */
function sample(items: Int32Array, count: number): Int32Array {
  if (items.length <= count) return items;
  const stride = items.length / count;
  return new Int32Array(count).map(
    (_, i) => items[Math.floor((i + ((i * 0.618_033_988_75) % 1)) * stride)]!,
  );
}

export function likeliestGuess(board: Board, position: Position): Packed {
  const all = guessLister(board)(position.symmetry, position.codes);
  const codes = sample(
    position.codes,
    Math.max(FEWEST_CODES, Math.min(MOST_CODES, Math.floor(WORK / all.length))),
  );
  const affordable = Math.floor(WORK / (codes.length + GUESS_OVERHEAD));
  const kernel = new Kernel(board);
  const { results } = kernel;
  const { typical } = new CostTables().upTo(
    codes.length,
    position.tries - 1,
    openClues(board).length,
  );
  let [best, bestCost] = [position.codes[0]!, Infinity];

  // Possible codes go first: they win ties, and a sample of all guesses might miss them.
  for (const guesses of [
    sample(position.codes, Math.floor(affordable / 4)),
    sample(all, affordable),
  ]) {
    kernel.scan(codes, guesses, (guess, place) => {
      if (results[place + LARGEST] === codes.length && !results[place + WINS]) return;
      let cost = 0;
      for (let part = place + FIRST_PART; part < place + kernel.endOfParts; part += NEXT_PART)
        cost += typical[results[part]!]!;
      if (cost < bestCost - 1e-6) [best, bestCost] = [guess, cost];
    });
  }
  return best;
}

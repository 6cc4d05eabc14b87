// Picks a guess by looking one step ahead, for situations too large to search. In the very largest,
// it looks at only a sample of the codes and of the guesses.
import type { Board } from '../rules/board.ts';
import { CostTables } from './costs.ts';
import { FIRST_PART, Kernel, LARGEST, NEXT_PART, WINS } from './kernel.ts';
import { openClues, type Packed } from './packed.ts';
import type { Situation } from './situation.ts';
import { GUESS_OVERHEAD } from './search.ts';
import { guessLister } from './symmetry.ts';

/** In guesses scored against a code. */
const WORK = 150e6;
const MOST_CODES = 10_000;
/** Fewer codes than this would no longer show how a guess divides them. */
const FEWEST_CODES = 2000;

const GOLDEN_FRACTION = 0.618_033_988_75;

/**
 * Takes one item from each of `count` equal stretches. The place within a stretch moves on by the
 * golden ratio each time, because a fixed place would repeat the patterns of a sorted list.
 */
function sample(items: Int32Array, count: number): Int32Array {
  if (items.length <= count) return items;
  const stretch = items.length / count;
  return new Int32Array(count).map((_, i) => {
    const within = (i * GOLDEN_FRACTION) % 1;
    return items[Math.floor((i + within) * stretch)]!;
  });
}

/** The guess whose parts would typically cost least. */
export function likeliestGuess(board: Board, situation: Situation): Packed {
  const all = guessLister(board)(situation.symmetry, situation.codes);
  const affordableCodes = Math.min(MOST_CODES, Math.floor(WORK / all.length));
  const codes = sample(situation.codes, Math.max(FEWEST_CODES, affordableCodes));
  const affordableGuesses = Math.floor(WORK / (codes.length + GUESS_OVERHEAD));
  const kernel = new Kernel(board);
  const { results } = kernel;
  const branches = openClues(board).length;
  const { typical } = new CostTables().upTo(codes.length, situation.tries - 1, branches);

  let best = situation.codes[0]!;
  let bestCost = Infinity;
  const consider = (guess: Packed, place: number): void => {
    const tellsNothing = results[place + LARGEST] === codes.length && !results[place + WINS];
    if (tellsNothing) return;
    let cost = 0;
    for (let part = place + FIRST_PART; part < place + kernel.endOfParts; part += NEXT_PART) {
      cost += typical[results[part]!]!;
    }
    // A difference this small is rounding, and counts as a tie.
    if (cost < bestCost - 1e-6) {
      best = guess;
      bestCost = cost;
    }
  };
  // Possible codes go first: they win ties, and a sample of all guesses might miss them.
  kernel.scan(codes, sample(situation.codes, Math.floor(affordableGuesses / 4)), consider);
  kernel.scan(codes, sample(all, affordableGuesses), consider);
  return best;
}

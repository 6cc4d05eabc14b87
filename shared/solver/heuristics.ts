// The classic rules that look one guess ahead. Ties go to a possible code, then to the lowest.
import type { Board } from '../rules/board.ts';
import { Kernel, LARGEST, PARTS, WINS } from './kernel.ts';
import { openClues, type Packed } from './packed.ts';
import type { Position } from './position.ts';
import { guessLister } from './symmetry.ts';

/** `knuth` makes the largest part smallest; `most-parts` makes the most parts. */
export function heuristic(
  board: Board,
  rule: 'knuth' | 'most-parts',
): (position: Position) => Packed {
  const kernel = new Kernel(board);
  const { results } = kernel;
  const distinctGuesses = guessLister(board);
  const mostParts = openClues(board).length + 1;
  const [measure, sign] = rule === 'knuth' ? [LARGEST, 1] : [PARTS, -1];

  return ({ codes, symmetry }) => {
    // A rank is better when lower, and odd for a guess that cannot be the code.
    const perfect = 2 * (rule === 'knuth' ? 1 : -Math.min(codes.length, mostParts));
    let [best, bestRank] = [0, Infinity];
    const consider = (guesses: Int32Array, unbeatable: number): void =>
      kernel.scan(codes, guesses, (guess, place) => {
        const rank = 2 * sign * results[place + measure]! + 1 - results[place + WINS]!;
        if (rank < bestRank) [best, bestRank] = [guess, rank];
        return bestRank <= unbeatable;
      });
    // In a small set, some guess often separates every code, and the first one found ends the search.
    const small = codes.length <= mostParts;
    if (small) consider(codes, perfect);
    if (bestRank > perfect)
      consider(distinctGuesses(symmetry, codes), small ? perfect + 1 : perfect);
    return best;
  };
}

// The classic rules that look one guess ahead. Ties go to a possible code, then to the lowest.
import type { Board } from '../rules/board.ts';
import { Kernel, LARGEST, PARTS, WINS } from './kernel.ts';
import { openClues, type Packed } from './packed.ts';
import type { Situation } from './situation.ts';
import { guessLister } from './symmetry.ts';

/** `knuth` makes the largest part smallest; `most-parts` makes the most parts. */
export function heuristic(
  board: Board,
  rule: 'knuth' | 'most-parts',
): (situation: Situation) => Packed {
  const kernel = new Kernel(board);
  const { results } = kernel;
  const distinctGuesses = guessLister(board);
  const mostParts = openClues(board).length + 1;

  /** Lower is better. A guess that cannot be the code ranks just after an equal one that can. */
  const rankOf = (largest: number, parts: number, wins: number): number => {
    const measure = rule === 'knuth' ? largest : -parts;
    return 2 * measure + (1 - wins);
  };

  return ({ codes, symmetry }) => {
    const perfect = rankOf(1, Math.min(codes.length, mostParts), 1);
    let best = 0;
    let bestRank = Infinity;
    const consider = (guesses: Int32Array, unbeatable: number): void => {
      kernel.scan(codes, guesses, (guess, place) => {
        const rank = rankOf(
          results[place + LARGEST]!,
          results[place + PARTS]!,
          results[place + WINS]!,
        );
        if (rank < bestRank) {
          best = guess;
          bestRank = rank;
        }
        return bestRank <= unbeatable;
      });
    };

    if (codes.length > mostParts) {
      consider(distinctGuesses(symmetry, codes), perfect);
      return best;
    }
    // In a small set, one of the codes often separates them all, and nothing can beat that.
    consider(codes, perfect);
    // No possible code was perfect, so the best left is a perfect guess that cannot be the code.
    if (bestRank > perfect) consider(distinctGuesses(symmetry, codes), perfect + 1);
    return best;
  };
}

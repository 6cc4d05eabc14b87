// After "Try again from here", says how the player's new guess compares with their earlier one.
import type { Sentence } from '../../shared/base/sentence.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import { comparisonSentence } from '../../shared/words/review.ts';
import type { Component } from '../ui/component.ts';
import { type Ask, solverTask } from './solver.ts';

/** There is something to say only while the new guess is the last thing that has happened. */
async function comparisonFor(ask: Ask, game: GameView): Promise<Sentence | undefined> {
  const { board, rows, status, result, retried } = game;
  if (!retried || rows.length !== retried.row + 1 || status === 'gave-up') return undefined;
  const { guess } = rows[retried.row]!;
  const comparison = await ask('compareGuesses', board, rows.slice(0, -1), guess, retried.guess);
  return comparisonSentence(comparison, result);
}

/** Follows the host's game for as long as the host lasts. */
export function compareRetries(
  host: Component & { readonly game: GameView },
  say: (sentence: Sentence) => void,
): void {
  solverTask(
    host,
    () => [host.game.id, host.game.rows.length, host.game.status],
    (ask) => comparisonFor(ask, host.game),
    (sentence) => {
      if (sentence) say(sentence);
    },
  );
}

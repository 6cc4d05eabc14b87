// The order in which games count.
import type { Game } from '../rules/game.ts';
import { momentOf } from '../rules/records.ts';

function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** In the order in which they ended. Ties do not depend on the order given. */
export function inOrder(games: readonly Game[]): Game[] {
  // Parsing a time is slow, so it is done once for each game, and not for each comparison.
  const timed = games.map((game) => ({ game, moment: momentOf(game) }));
  timed.sort(
    (a, b) =>
      a.moment - b.moment ||
      compareText(a.game.started, b.game.started) ||
      compareText(a.game.id, b.game.id),
  );
  return timed.map(({ game }) => game);
}

// The history is a set. Which record of a game stands, and their order, depend on no file's order.
import { boardKey } from '../rules/board.ts';
import { type Game, OUTCOMES, statusOf } from '../rules/game.ts';

export const momentOf = ({ started, finished }: Game): number => Date.parse(finished ?? started);

const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Of two records of one game: a win, a loss, giving up, abandoning; then the first to end. */
function supersedes(game: Game, other: Game): boolean {
  const rank = (each: Game): number => OUTCOMES.findIndex((outcome) => outcome === statusOf(each));
  const rest = ({ board, ...each }: Game): string =>
    [
      !each.assisted,
      each.moves,
      each.code,
      each.origin,
      each.started,
      each.finished,
      each.activeMs,
      boardKey(board),
    ].join(' ');
  return (
    (rank(game) - rank(other) ||
      momentOf(game) - momentOf(other) ||
      compareText(rest(game), rest(other))) < 0
  );
}

/** Puts a game in the set unless a record that stands is there already. True if it did. */
export function admit(records: Map<string, Game>, game: Game): boolean {
  const known = records.get(game.id);
  const stands = !known || supersedes(game, known);
  if (stands) records.set(game.id, game);
  return stands;
}

export function inOrder(games: readonly Game[]): Game[] {
  return games
    .map((game) => ({ game, at: momentOf(game) }))
    .sort(
      (a, b) =>
        a.at - b.at ||
        compareText(a.game.started, b.game.started) ||
        compareText(a.game.id, b.game.id),
    )
    .map(({ game }) => game);
}

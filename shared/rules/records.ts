// Two computers can each finish the same game. These rules make one record of the two.
import { boardKey } from './board.ts';
import { type Game, OUTCOMES, statusOf } from './game.ts';

/** When a game ended. Older records say only when it began. */
export function momentOf({ started, finished }: Game): number {
  return Date.parse(finished ?? started);
}

function rankOf(game: Game): number {
  return OUTCOMES.findIndex((outcome) => outcome === statusOf(game));
}

/** Breaks a tie between two records in a way that does not depend on their order. */
function tieBreaker(game: Game): string {
  const { moves, code, origin, started, finished, activeMs, board } = game;
  return [moves, code, origin, started, finished, activeMs, boardKey(board)].join(' ');
}

/** A win comes first, then a loss, giving up and abandoning. Among equals, the first to end. */
function compareRecords(a: Game, b: Game): number {
  const byOutcome = rankOf(a) - rankOf(b);
  const byTime = momentOf(a) - momentOf(b);
  return byOutcome || byTime || (tieBreaker(a) < tieBreaker(b) ? -1 : 1);
}

function showedItsCode(game: Game): boolean {
  const status = statusOf(game);
  return status === 'lost' || status === 'gave-up';
}

/**
 * The one record that counts, out of one or more finished copies of a game. It is assisted if any
 * copy had help, or if it is a win that came after another copy had shown the code.
 */
export function combineRecords(copies: readonly Game[]): Game {
  const best = copies.reduce((a, b) => (compareRecords(a, b) < 0 ? a : b));
  const hadHelp = copies.some((copy) => copy.assisted);
  const sawTheCode =
    statusOf(best) === 'won' &&
    copies.some((copy) => showedItsCode(copy) && momentOf(copy) <= momentOf(best));
  const assisted = hadHelp || sawTheCode;
  return assisted === best.assisted ? best : { ...best, assisted };
}

import type { PlayedGame } from '../../shared/rules/game.ts';
import type { ReviewedRow } from '../../shared/solver/review.ts';
import type { Ask } from './solver.ts';

/** Judges a game row by row; `onRow` gets the rows judged so far. */
export async function reviewGame(
  ask: Ask,
  { board, rows }: PlayedGame,
  onRow?: (judged: ReviewedRow[]) => void,
): Promise<ReviewedRow[]> {
  let judged: ReviewedRow[] = [];
  onRow?.(judged);
  for (const [index, row] of rows.entries()) {
    const verdict = await ask('reviewRow', board, rows.slice(0, index), row);
    // A new array each time, so that a component sees the change.
    judged = [...judged, verdict];
    onRow?.(judged);
  }
  return judged;
}

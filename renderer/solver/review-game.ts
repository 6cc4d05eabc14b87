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
  for (const [i, row] of rows.entries()) {
    judged = [...judged, await ask('reviewRow', board, rows.slice(0, i), row)];
    onRow?.(judged);
  }
  return judged;
}

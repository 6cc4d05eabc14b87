import { InputError } from '../base/input-error.ts';
import { outcomeOf } from '../play/puzzle.ts';
import type { PuzzleTable } from '../play/session.ts';
import { statusOf } from '../rules/game.ts';

/** Where the player stands, now that the result is in. */
export interface PuzzleStanding {
  readonly level: number;
  readonly replayed: boolean;
}

function describeOutcome(table: PuzzleTable): string {
  const [outcome, { game }] = [outcomeOf(table), table];
  if (outcome === 'solved') return game.assisted ? 'Solved, assisted' : 'Solved, unaided';
  return statusOf(game) === 'won' ? 'Solved after a miss' : 'Not solved';
}

export function describePuzzleEnd(
  table: PuzzleTable,
  standing: PuzzleStanding | undefined,
): string {
  const status = statusOf(table.game);
  if (status === 'playing') return '';
  const result = status === 'won' ? describeOutcome(table) : `The code was ${table.game.code}`;
  const level = standing?.replayed
    ? 'A replay does not count. '
    : standing
      ? `You are at level ${standing.level}. `
      : '';
  return `${result}. ${level}Enter deals the next.`;
}

export function sharePuzzle(table: PuzzleTable): string {
  const { puzzle, game } = table;
  if (statusOf(game) === 'playing')
    throw new InputError('Finish the puzzle first, then share how it went.');
  return `Sidemind puzzle · level ${puzzle.level} · ${describeOutcome(table)}\nPuzzle ID: ${puzzle.id}`;
}

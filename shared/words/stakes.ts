// What a press would cost, said once before it is acted on; and what a game came to.
import { plural } from '../base/text.ts';
import type { StreakStatus } from '../history/streak-status.ts';
import { describeResult, type Game, statusOf } from '../rules/game.ts';

const streakIn = (game: Game, { streak }: StreakStatus): string =>
  `${game.origin === 'daily' ? 'daily ' : ''}streak of ${streak}`;

export function costOfAbandoning(game: Game, standing: StreakStatus | undefined): string {
  const streak =
    standing?.streak && !standing.replayed ? ` and ends your ${streakIn(game, standing)}` : '';
  return `That abandons ${plural(game.moves.length, 'guess', 'guesses')}${streak}. Do it again to go on.`;
}

export function costOfHint(game: Game, standing: StreakStatus | undefined): string | undefined {
  if (statusOf(game) !== 'playing' || game.assisted) return undefined;
  if (standing?.streak && !standing.replayed)
    return `A hint ends your ${streakIn(game, standing)}. Ask again to take it.`;
  return game.origin === 'daily'
    ? 'A hint makes today’s game count as assisted. Ask again to take it.'
    : undefined;
}

export function describeEnd(
  game: Game,
  standing: StreakStatus | undefined,
  practice = false,
): string {
  const status = statusOf(game);
  if (status === 'playing') return '';
  const result = describeResult(status, game.moves.length);
  if (status !== 'won') return `${result}. The code was ${game.code}.`;
  if (practice) return `${result}, in practice.`;
  if (game.assisted) return `${result}, assisted.`;
  if (standing?.replayed) return `${result}, as a replay.`;
  return `${result}, unaided${standing?.streak ? `: a ${streakIn(game, standing)}` : ''}.`;
}

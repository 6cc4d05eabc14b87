// Warnings about what an intent would cost. Each is said once, and a second press goes ahead.
import { type Sentence, sentence } from '../base/sentence.ts';
import type { Game } from '../rules/game.ts';
import { kindOf } from './kinds.ts';
import { type BoardTable, isOver } from './table.ts';
import type { World } from './world.ts';

/** The streak that this game can end. A replay counts for nothing, so it ends none. */
function streakAtRisk(game: Game, world: World): number {
  const status = world.streakOf(game);
  return status && !status.replayed ? status.streak : 0;
}

export function costOfAbandoning(game: Game, world: World): Sentence {
  const guesses = game.moves.length;
  const streak = streakAtRisk(game, world);
  if (streak === 0) return sentence('warn-abandon', { guesses });
  const id = game.origin === 'daily' ? 'warn-abandon-daily-streak' : 'warn-abandon-streak';
  return sentence(id, { guesses, streak });
}

/** Nothing, if a hint would cost nothing that the player cares about. */
export function costOfHint(table: BoardTable, world: World): Sentence | undefined {
  const { game } = table;
  if (!kindOf(table).isRecorded || isOver(table) || game.assisted) return undefined;
  const isDaily = game.origin === 'daily';
  const streak = streakAtRisk(game, world);
  if (streak > 0) {
    return sentence(isDaily ? 'warn-hint-daily-streak' : 'warn-hint-streak', { streak });
  }
  return isDaily ? sentence('warn-hint-daily') : undefined;
}

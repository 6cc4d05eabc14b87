// The one rule against slips: whatever would cost a game, a streak or a mark says so once, and goes
// ahead when it is repeated. A loss is found by comparing the session before and after.
import { dateOf } from '../base/calendar.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import type { Game } from '../rules/game.ts';
import type { Stake } from './kind.ts';
import { kindOf } from './kinds.ts';
import { climbAt, type ClimbTable, isAwaited, isClimb } from './kinds/climb.ts';
import type { Session } from './session.ts';
import { type BoardTable, isBoardTable } from './table.ts';
import type { World } from './world.ts';

/** What brings the change about: Hint, switching the coach on, or any other move. */
export type Cause = 'hint' | 'coach' | 'move';

/** What an unaided win of a recorded game would keep. A replay counts for nothing. */
function stakeOfGame(game: Game, world: World): Stake | undefined {
  const { streak = 0, replayed = false } = world.streakOf(game) ?? {};
  const isDaily = game.origin === 'daily';
  if (replayed) return undefined;
  if (streak > 0) return { type: isDaily ? 'daily-streak' : 'streak', streak };
  return isDaily && dateOf(game.started) === dateOf(world.now()) ? { type: 'daily' } : undefined;
}

function stakeOf(table: BoardTable, world: World): Stake | undefined {
  const kind = kindOf(table);
  return kind.isRecorded ? stakeOfGame(table.game, world) : kind.stakeOf?.(table, world);
}

function warningOfAbandoning(game: Game, world: World): Sentence {
  const guesses = game.moves.length;
  const stake = stakeOfGame(game, world);
  if (!stake || !('streak' in stake)) return sentence('warn-abandon', { guesses });
  return sentence(`warn-abandon-${stake.type}`, { guesses, streak: stake.streak });
}

function warningOfGivingUp(stake: Stake | undefined): Sentence {
  if (!stake || !('streak' in stake)) return sentence('warn-give-up');
  return sentence('warn-give-up-streak', { streak: stake.streak });
}

/** The warning for skipping or giving up a climb's puzzle. A wrong answer also ends it, but gets no warning. */
function warningInClimb(was: ClimbTable, is: ClimbTable, world: World): Sentence | undefined {
  if (is.missed) return undefined;
  if (is.climb.skipped) return sentence('warn-climb-skip');
  if (!isAwaited(was, world)) return warningOfGivingUp(undefined);
  return sentence('warn-climb-give-up', { solved: climbAt(was, world).solved });
}

function warningOfHelp(stake: Stake | undefined, cause: Cause): Sentence | undefined {
  // Whoever plays a guess with the coach on has chosen its help already.
  if (!stake || cause === 'move') return undefined;
  if (cause === 'coach') return sentence('warn-coach');
  if ('streak' in stake) return sentence(`warn-hint-${stake.type}`, { streak: stake.streak });
  return sentence(`warn-hint-${stake.type}`);
}

/** The warning for a change, or nothing if it costs nothing. */
export function warningFor(
  before: Session,
  after: Session,
  cause: Cause,
  world: World,
): Sentence | undefined {
  const recorded = after.unrecorded.slice(before.unrecorded.length);
  const abandoned = recorded.find(({ left }) => left === 'abandoned');
  if (abandoned) return warningOfAbandoning(abandoned, world);

  const was = before.current;
  const is = after.current;
  if (!isBoardTable(was) || !isBoardTable(is) || was.game.id !== is.game.id) return undefined;
  const hasJustGivenUp = is.game.left === 'gave-up' && !was.game.left;
  if (hasJustGivenUp && isClimb(was) && isClimb(is)) return warningInClimb(was, is, world);
  if (hasJustGivenUp) return warningOfGivingUp(stakeOf(was, world));
  if (is.game.assisted && !was.game.assisted) return warningOfHelp(stakeOf(was, world), cause);
  return undefined;
}

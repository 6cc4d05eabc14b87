// What comes next on the ladder of puzzles: a lesson that is due, a missed puzzle, or a new one.
import { dateOf } from '../base/calendar.ts';
import { sentence } from '../base/sentence.ts';
import type { LogicPuzzle } from '../rules/puzzle-id.ts';
import { dailyLogicPuzzle } from '../solver/daily-puzzle.ts';
import { LEVELS } from '../solver/levels.ts';
import { type Technique, TECHNIQUES, tierOf } from '../solver/proofs/techniques.ts';
import { notice } from './answer.ts';
import { kindOf } from './kinds.ts';
import { lessonTable } from './kinds/lesson.ts';
import { dailyDateOf, isLadderPuzzle, puzzleLevelOf, puzzleTable } from './kinds/puzzle.ts';
import { seat } from './seat.ts';
import { type Change, type Session, tablesOf } from './session.ts';
import { isOver } from './table.ts';
import type { World } from './world.ts';

/** The techniques that a level needs and the one below it does not. */
function techniquesBroughtBy(level: number): Technique[] {
  // Levels count from 1, and `LEVELS` from 0.
  const below = LEVELS[level - 2];
  const from = below ? tierOf(below.technique) + 1 : 0;
  return TECHNIQUES.slice(from, tierOf(LEVELS[level - 1]!.technique) + 1);
}

/** A lesson counts as seen once it is dealt, so one that is skipped does not come back. */
export function openLesson(
  session: Session,
  technique: Technique,
  world: World,
  thenLevel?: number,
): Change {
  const lessonsSeen = [...new Set([...(session.lessonsSeen ?? []), technique])].sort();
  return {
    session: seat({ ...session, lessonsSeen }, lessonTable(technique, world, thenLevel), world),
  };
}

/** A new puzzle at this level, with no lesson before it. */
export function dealPuzzle(session: Session, level: number, world: World): Change {
  return { session: seat(session, puzzleTable(world.makePuzzle(level), world), world) };
}

/** An unfinished puzzle, of any level unless one is given. One that is out of sight comes first. */
export function openWaitingPuzzle(
  session: Session,
  world: World,
  level?: number,
): Change | undefined {
  const waiting = [...session.others, session.current]
    .filter((table) => isLadderPuzzle(table) && !isOver(table))
    .find((table) => !level || puzzleLevelOf(table) === level);
  return waiting && { session: seat(session, waiting, world) };
}

/** Without `picked`, it goes by the player's own level, and takes up a puzzle that was kept. */
export function openLadder(session: Session, world: World, picked?: number): Change {
  const { current, others } = session;
  const isSkipping = isLadderPuzzle(current) && !isOver(current);
  const kept = others.find(
    (table) => isLadderPuzzle(table) && !isOver(table) && kindOf(table).isWorthKeeping?.(table),
  );
  if (kept && !picked && !isSkipping) {
    return { session: seat(session, kept, world), ...notice(sentence('back-to-unfinished')) };
  }

  const level = picked ?? world.rung().level;
  const due = techniquesBroughtBy(level).find((each) => !session.lessonsSeen?.includes(each));
  if (due) return openLesson(session, due, world, picked);

  const missed = picked ? undefined : world.takePuzzleDueBack();
  if (!missed) return dealPuzzle(session, level, world);
  return {
    session: seat(session, puzzleTable(missed, world), world),
    ...notice(sentence('puzzle-comes-back')),
  };
}

/**
 * "Learn in a minute": the first level's lessons, seen before or not, and then one of its puzzles.
 * They teach one click for each letter, so that becomes the rule on WBMind too.
 */
export function startLearning(session: Session, world: World): Change {
  const first: readonly string[] = techniquesBroughtBy(1);
  const lessonsSeen = session.lessonsSeen?.filter((technique) => !first.includes(technique));
  return {
    ...openLadder({ ...session, lessonsSeen, learning: true }, world, 1),
    newSettings: { advanceAfterPick: true },
  };
}

/** "Learn in a minute" ends when a real puzzle does. */
export function endLearning(session: Session): Session {
  const { current, learning } = session;
  const isDone = learning && isLadderPuzzle(current) && isOver(current);
  return isDone ? { ...session, learning: undefined } : session;
}

/** Whether this is today's daily puzzle, and that has yet to be finished. */
export function isTodaysPuzzle(session: Session, { id }: LogicPuzzle, world: World): boolean {
  const today = dateOf(world.now());
  const started = tablesOf(session).find((table) => dailyDateOf(table) === today);
  return !(started && isOver(started)) && dailyLogicPuzzle(today).id === id;
}

/** Today's, unless another date is given. One that has been started comes back as it was left. */
export function openDailyPuzzle(session: Session, world: World, date?: string): Change {
  const wanted = date ?? dateOf(world.now());
  const started = tablesOf(session).find((table) => dailyDateOf(table) === wanted);
  const table = started ?? { ...puzzleTable(dailyLogicPuzzle(wanted), world), daily: wanted };
  return { session: seat(session, table, world) };
}

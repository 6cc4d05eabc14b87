// The daily game: an ordinary game whose code is the same for everyone on one date.
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { type Board, boardKey, presetOf } from '../rules/board.ts';
import { dailyPuzzle } from '../rules/daily.ts';
import { notice } from './answer.ts';
import { newTable } from './board-kind.ts';
import { isOrdinary } from './kinds.ts';
import { removeTables, seat } from './seat.ts';
import { type Change, isUnderWay, type Session, tablesOf } from './session.ts';
import { type BoardTable, isOver } from './table.ts';
import type { World } from './world.ts';

/** Travel can turn the calendar back by up to two dates, so daily games are kept that long. */
const DAYS_KEPT = 2;

function dailyTables(session: Session): BoardTable[] {
  return tablesOf(session)
    .filter(isOrdinary)
    .filter(({ game }) => game.origin === 'daily');
}

function dailyTablesOn(board: Board, session: Session): BoardTable[] {
  return dailyTables(session).filter(({ game }) => boardKey(game.board) === boardKey(board));
}

function todaysTable(session: Session, board: Board, now: LocalTime): BoardTable | undefined {
  return dailyTablesOn(board, session).find(({ game }) => dateOf(game.started) === dateOf(now));
}

export function openDaily(session: Session, board: Board, world: World): Change {
  const preset = presetOf(board);
  if (!preset) throw new Refusal(sentence('daily-needs-preset'));
  const now = world.now();
  const hasExpired = ({ game }: BoardTable): boolean =>
    dayOf(now) - dayOf(game.started) > DAYS_KEPT;

  const today = todaysTable(session, preset.board, now);
  const unfinished = dailyTablesOn(preset.board, session).find(
    (table) => table !== session.current && isUnderWay(table) && !hasExpired(table),
  );
  if (unfinished && !today) {
    return { session: seat(session, unfinished, world), ...notice(sentence('daily-unfinished')) };
  }

  // The code and the starting time must come from one reading of the clock, even at midnight.
  const atThisMoment = { ...world, now: () => now };
  const hidden = dailyPuzzle(preset, dateOf(now));
  const table = today ?? { kind: 'guessing', ...newTable(hidden, 'daily', atThisMoment) };
  const seated = seat(session, table, world);
  return {
    session: removeTables(seated, dailyTables(seated).filter(hasExpired), world),
    ...notice(sentence(isOver(table) ? 'daily-played' : 'daily-dealt')),
  };
}

/** Whether today's game on the current board has yet to be finished. */
export function isDailyWaiting(session: Session, now: LocalTime): boolean {
  const preset = presetOf(session.current.game.board);
  if (!preset) return false;
  const today = todaysTable(session, preset.board, now);
  return !today || !isOver(today);
}

// The daily game: an ordinary game whose code is the same for everyone on one date.
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { type Board, boardKey, type Preset, presetOf } from '../rules/board.ts';
import { dailyCode } from '../rules/daily.ts';
import type { HiddenCode } from '../rules/game-id.ts';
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

function hasExpired({ game }: BoardTable, now: LocalTime): boolean {
  return dayOf(now) - dayOf(game.started) > DAYS_KEPT;
}

function dailyTablesOn(board: Board, session: Session): BoardTable[] {
  return dailyTables(session).filter(({ game }) => boardKey(game.board) === boardKey(board));
}

export function todaysTable(
  session: Session,
  board: Board,
  now: LocalTime,
): BoardTable | undefined {
  return dailyTablesOn(board, session).find(({ game }) => dateOf(game.started) === dateOf(now));
}

/** Whether this is the code of a daily game that has yet to be finished today. */
export function isTodaysCode(
  session: Session,
  { board, code }: HiddenCode,
  now: LocalTime,
): boolean {
  const preset = presetOf(board);
  if (!preset || boardKey(preset.board) !== boardKey(board)) return false;
  const today = todaysTable(session, board, now);
  return dailyCode(preset, dateOf(now)).code === code && !(today && isOver(today));
}

/** Today's, unless an earlier one is unfinished. */
export function openDaily(session: Session, board: Board, world: World): Change {
  const preset = presetOf(board);
  if (!preset) throw new Refusal(sentence('daily-needs-preset'));
  const now = world.now();
  const unfinished = dailyTablesOn(preset.board, session).find(
    (table) => table !== session.current && isUnderWay(table) && !hasExpired(table, now),
  );
  if (unfinished && !todaysTable(session, preset.board, now)) {
    return { session: seat(session, unfinished, world), ...notice(sentence('daily-unfinished')) };
  }
  return openTodays(session, preset, world);
}

export function openTodays(session: Session, preset: Preset, world: World): Change {
  const now = world.now();
  const today = todaysTable(session, preset.board, now);
  // The code and the starting time must come from one reading of the clock, even at midnight.
  const atThisMoment = { ...world, now: () => now };
  const hidden = dailyCode(preset, dateOf(now));
  const table = today ?? { kind: 'guessing', ...newTable(hidden, 'daily', atThisMoment) };
  const seated = seat(session, table, world);
  const expired = dailyTables(seated).filter((other) => hasExpired(other, now));
  return {
    session: removeTables(seated, expired, world),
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

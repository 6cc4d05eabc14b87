// The moves that put another game on the screen.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { date, tagged, text } from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { type Board, boardKey, boardSchema, presetOf, WBMIND } from '../rules/board.ts';
import { levelSchema } from '../rules/puzzle-id.ts';
import { TECHNIQUES } from '../solver/proofs/techniques.ts';
import { parseAnyId } from '../solver/puzzles.ts';
import { notice } from './answer.ts';
import { newTable, randomTable } from './board-kind.ts';
import { openClimb } from './climbing.ts';
import { isTodaysCode, openDaily, openTodays } from './daily.ts';
import { isOrdinary, kindOf, KINDS } from './kinds.ts';
import { isClimb } from './kinds/climb.ts';
import { dealPractice, practiseIntent } from './kinds/practice.ts';
import { puzzleTable } from './kinds/puzzle.ts';
import {
  openLadder,
  dealPuzzle,
  isTodaysPuzzle,
  openDailyPuzzle,
  openLesson,
  openWaitingPuzzle,
  startLearning,
} from './ladder.ts';
import { seat } from './seat.ts';
import { boardInUse, type Change, isUnderWay, type Session, tablesOf } from './session.ts';
import { isOver, type Table } from './table.ts';
import type { World } from './world.ts';

export const dealIntent = v.variant('type', [
  tagged('next-game', {}),
  tagged('new-game', { board: v.optional(boardSchema) }),
  tagged('open-board', { board: boardSchema }),
  tagged('open-kind', { kind: v.picklist(Object.keys(KINDS)) }),
  tagged('leave-table', {}),
  tagged('puzzle', { level: v.optional(levelSchema) }),
  tagged('pick-level', { level: levelSchema }),
  tagged('lesson', { technique: v.picklist(TECHNIQUES) }),
  tagged('learn', {}),
  tagged('climb', {}),
  tagged('daily-puzzle', { date: v.optional(date) }),
  practiseIntent,
  tagged('daily', { board: v.optional(boardSchema) }),
  tagged('play-id', { id: text }),
]);

export type DealIntent = v.InferOutput<typeof dealIntent>;

function ordinaryGame(board: Board, world: World): Table {
  return { kind: 'guessing', ...randomTable(board, world) };
}

export function firstSession(world: World): Session {
  return { current: ordinaryGame(WBMIND, world), others: [], unrecorded: [], taught: false };
}

/** The board's own games, leaving out its daily ones. A merge or a command can make more than one. */
function gamesOn(board: Board, session: Session): Table[] {
  return tablesOf(session)
    .filter(isOrdinary)
    .filter(({ game }) => game.origin !== 'daily' && boardKey(game.board) === boardKey(board));
}

function tableOnBoard(session: Session, board: Board, world: World): Table {
  return gamesOn(board, session)[0] ?? ordinaryGame(board, world);
}

/** The unfinished game of that kind, or else a new one. */
function tableOfKind(session: Session, name: string, world: World): Table {
  const kind = KINDS[name];
  if (!kind?.start) throw new Refusal(sentence('no-such-board'));
  const board = boardInUse(session);
  const unfinished = tablesOf(session)
    .filter((table) => kindOf(table) === kind && !isOver(table))
    .find(({ game }) => kind.hasOwnBoard || boardKey(game.board) === boardKey(board));
  return unfinished ?? { ...kind.start(board, world), kind: name };
}

/** Today's daily counts by whichever route it comes. */
function playId(
  session: Session,
  id: string,
  world: World,
  show: (table: Table) => Change,
): Change {
  const found = parseAnyId(id);
  // Only a puzzle has a level, so this is a game's ID.
  if (!('level' in found)) {
    const preset = isTodaysCode(session, found, world.now()) && presetOf(found.board);
    if (preset) return openTodays(session, preset, world);
    return show({ kind: 'guessing', ...newTable(found, 'id', world) });
  }
  if (isTodaysPuzzle(session, found, world)) return openDailyPuzzle(session, world);
  // A puzzle that is still open comes back with its notes.
  const unfinished = tablesOf(session).find(
    (table) => !isOver(table) && kindOf(table).idOf?.(table).id === found.id,
  );
  return show(unfinished ?? puzzleTable(found, world));
}

function nextGame(session: Session, world: World): Change {
  const kind = kindOf(session.current);
  if (isClimb(session.current)) return openClimb(session, world);
  if (kind.isOnLadder) return openLadder(session, world, kind.nextLevel?.(session.current, world));
  const board = boardInUse(session);
  if (kind.dealsNext && kind.start) {
    const table = { ...kind.start(board, world), kind: session.current.kind };
    return { session: seat(session, table, world) };
  }
  // New game must not abandon a game that the player cannot see.
  const waiting = gamesOn(board, session).find(
    (table) => table !== session.current && isUnderWay(table),
  );
  if (!waiting) return { session: seat(session, ordinaryGame(board, world), world) };
  return { session: seat(session, waiting, world), ...notice(sentence('back-to-unfinished')) };
}

/** A `sidemind` command cannot confirm a warning, so it keeps the game under way instead of abandoning it. */
export function deal(
  session: Session,
  intent: DealIntent,
  world: World,
  isCommand = false,
): Change {
  const isSpared = (replaced: Table): boolean => isCommand && isUnderWay(replaced);
  const show = (table: Table): Change => ({ session: seat(session, table, world, isSpared) });
  switch (intent.type) {
    case 'next-game':
      return nextGame(session, world);
    case 'new-game':
      return show(ordinaryGame(intent.board ?? boardInUse(session), world));
    case 'open-board':
      return show(tableOnBoard(session, intent.board, world));
    case 'open-kind':
      return show(tableOfKind(session, intent.kind, world));
    case 'leave-table':
      return show(tablesOf(session).find(isOrdinary)!);
    case 'puzzle':
      if (intent.level) return dealPuzzle(session, intent.level, world);
      return openWaitingPuzzle(session, world) ?? openLadder(session, world);
    case 'pick-level':
      return (
        openWaitingPuzzle(session, world, intent.level) ?? openLadder(session, world, intent.level)
      );
    case 'lesson':
      return openLesson(session, intent.technique, world);
    case 'climb':
      return openClimb(session, world);
    case 'learn':
      return startLearning(session, world);
    case 'daily-puzzle':
      return openDailyPuzzle(session, world, intent.date);
    case 'practise': {
      const { table, ...answer } = dealPractice(intent, world);
      return { ...show(table), ...answer };
    }
    case 'daily':
      return openDaily(session, intent.board ?? boardInUse(session), world);
    case 'play-id':
      return playId(session, intent.id, world, show);
  }
}

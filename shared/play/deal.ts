// Putting another game on the table.
import { type Board, boardKey, sameBoard, presetOf, PRESETS, WBMIND } from '../rules/board.ts';
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { codeAt, countCodes } from '../rules/code.ts';
import { dailyPuzzle } from '../rules/daily.ts';
import { emptyEntry } from './entry.ts';
import { parseGameId, type Puzzle } from '../rules/game-id.ts';
import { type Game, type Origin, startGame, statusOf } from '../rules/game.ts';
import { InputError } from '../base/input-error.ts';
import type { DealIntent } from '../protocol/intent.ts';
import { type Change, type Session, slotOf, type Table } from './session.ts';

/** What the rules need from outside, since they have no clock or random source of their own. */
export interface World {
  now(): LocalTime;
  uniqueId(): string;
  /** Uniform, from 0 up to but not including `limit`. */
  randomBelow(limit: number): number;
}

/** Travel can turn the calendar back by up to two dates, so daily games are kept that long. */
const DAILY_KEPT_DAYS = 2;

function newTable(puzzle: Puzzle, origin: Origin, world: World, now = world.now()): Table {
  return {
    game: startGame(puzzle, origin, world.uniqueId(), now),
    entry: emptyEntry(puzzle.board),
  };
}

function randomTable(board: Board, world: World): Table {
  return newTable(
    { board, code: codeAt(board, world.randomBelow(countCodes(board))) },
    'random',
    world,
  );
}

export function firstSession(world: World): Session {
  return { current: randomTable(WBMIND, world), others: [], unrecorded: [], taught: false };
}

const tablesOf = ({ current, others }: Session): Table[] => [current, ...others];
const underWay = (game: Game): boolean => statusOf(game) === 'playing' && game.moves.length > 0;

function tableIn(session: Session, slot: string): Table | undefined {
  return tablesOf(session).find(({ game }) => slotOf(game) === slot);
}

/** Makes a table current. It replaces any other in its slot, and those that have `expired`. */
function seat(session: Session, current: Table, expired?: (game: Game) => boolean): Session {
  const rest = tablesOf(session).filter((table) => table !== current);
  const replaced = rest.filter(
    ({ game }) => slotOf(game) === slotOf(current.game) || expired?.(game),
  );
  const abandoned = replaced.flatMap(({ game }): Game[] =>
    underWay(game) ? [{ ...game, left: 'abandoned' }] : [],
  );
  const others = rest.filter((table) => !replaced.includes(table));
  return { ...session, current, others, unrecorded: [...session.unrecorded, ...abandoned] };
}

function openBoard(session: Session, board: Board, world: World): Session {
  return seat(session, tableIn(session, boardKey(board)) ?? randomTable(board, world));
}

/** A title covers all its difficulties; the one played last comes back. */
function openPreset(session: Session, title: string, world: World): Session {
  const boards = [
    ...tablesOf(session).map(({ game }) => game.board),
    ...PRESETS.map(({ board }) => board),
  ];
  const board = boards.find((candidate) => presetOf(candidate)?.title === title);
  if (!board) throw new InputError('There is no such board.');
  return openBoard(session, board, world);
}

function openDaily(session: Session, board: Board, world: World): Change {
  const preset = presetOf(board);
  if (!preset) throw new InputError('Custom boards have no daily game. Choose a preset first.');
  const now = world.now();
  const fresh = newTable(dailyPuzzle(preset, dateOf(now)), 'daily', world, now);
  const today = tableIn(session, slotOf(fresh.game));
  const table = today ?? fresh;
  const expired = ({ origin, started }: Game): boolean =>
    origin === 'daily' && dayOf(now) - dayOf(started) > DAILY_KEPT_DAYS;
  const unfinished = session.others.find(
    ({ game }) =>
      game.origin === 'daily' &&
      sameBoard(game.board, preset.board) &&
      underWay(game) &&
      !expired(game),
  );
  if (unfinished && !today) {
    return {
      session: seat(session, unfinished),
      notice: 'This earlier one is unfinished. Choose Daily game again for today’s.',
    };
  }
  const done = statusOf(table.game) !== 'playing';
  return {
    session: seat(session, table, expired),
    notice: done
      ? 'You have played today’s game. There is a new one tomorrow.'
      : 'Today’s game: the same code for everyone, and it counts once.',
  };
}

/** From a daily game, New game must not cost the player an ordinary game they cannot see. */
function nextGame(session: Session, world: World): Change {
  const { board, origin } = session.current.game;
  const waiting = origin === 'daily' && tableIn(session, boardKey(board));
  return waiting && underWay(waiting.game)
    ? { session: seat(session, waiting), notice: 'Back to the game you left unfinished.' }
    : { session: seat(session, randomTable(board, world)) };
}

export function deal(session: Session, intent: DealIntent, world: World): Change {
  const { board } = session.current.game;
  switch (intent.type) {
    case 'next-game':
      return nextGame(session, world);
    case 'new-game':
      return { session: seat(session, randomTable(intent.board ?? board, world)) };
    case 'open-board':
      return { session: openBoard(session, intent.board, world) };
    case 'open-preset':
      return { session: openPreset(session, intent.title, world) };
    case 'daily':
      return openDaily(session, intent.board ?? board, world);
    case 'play-id':
      return { session: seat(session, newTable(parseGameId(intent.id), 'id', world)) };
  }
}

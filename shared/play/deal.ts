// Putting another game on the table.
import * as v from 'valibot';
import { dateOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import { tagged, text } from '../base/schemas.ts';
import {
  type Board,
  boardKey,
  boardSchema,
  LIMITS,
  presetOf,
  PRESETS,
  WBMIND,
} from '../rules/board.ts';
import { codeAt, countCodes, parseCode } from '../rules/code.ts';
import { dailyPuzzle } from '../rules/daily.ts';
import { parseGameId, type Puzzle } from '../rules/game-id.ts';
import {
  checkPlaying,
  type Game,
  type Origin,
  playGuess,
  startGame,
  statusOf,
} from '../rules/game.ts';
import { levelSchema, type LogicPuzzle } from '../rules/puzzle-id.ts';
import { makePuzzle, parseAnyId } from '../solver/puzzles.ts';
import { emptyEntry } from './entry.ts';
import { puzzleTable } from './puzzle.ts';
import {
  boardInUse,
  type Change,
  type GuessingTable,
  isGuessing,
  type Session,
  slotOf,
  type Table,
  tablesOf,
  underWay,
} from './session.ts';
import { hidingTable } from './you-hide.ts';

export const dealIntent = v.variant('type', [
  tagged('next-game', {}),
  tagged('new-game', { board: v.optional(boardSchema) }),
  tagged('open-board', { board: boardSchema }),
  tagged('open-preset', { family: text }),
  tagged('you-hide', {}),
  tagged('leave-table', {}),
  tagged('puzzle', { level: v.optional(levelSchema) }),
  tagged('practise', { id: text, moves: v.pipe(v.array(text), v.maxLength(LIMITS.tries.max)) }),
  tagged('daily', { board: v.optional(boardSchema) }),
  tagged('play-id', { id: text }),
]);

export type DealIntent = v.InferOutput<typeof dealIntent>;

/** What the rules need from outside, since they have no clock or random source of their own. */
export interface World {
  now(): LocalTime;
  uniqueId(): string;
  /** Uniform, from 0 up to but not including `limit`. */
  randomBelow(limit: number): number;
  puzzleLevel(): number;
}

/** Travel can turn the calendar back by up to two dates, so daily games are kept that long. */
const DAILY_KEPT_DAYS = 2;

function newTable(puzzle: Puzzle, origin: Origin, world: World, now = world.now()): GuessingTable {
  return {
    kind: 'guessing',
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

function tableIn(session: Session, slot: string): Table | undefined {
  return tablesOf(session).find((table) => slotOf(table) === slot);
}

/** Makes a table current. It replaces the one in front of its slot, and those that have `expired`. */
function seat(session: Session, current: Table, expired?: (table: Table) => boolean): Session {
  const rest = tablesOf(session).filter((table) => table !== current);
  const inFront = tableIn(session, slotOf(current));
  const replaced = rest.filter((table) => table === inFront || expired?.(table));
  const abandoned = replaced
    .filter(underWay)
    .map(({ game }): Game => ({ ...game, left: 'abandoned' }));
  const others = rest.filter((table) => !replaced.includes(table));
  return { ...session, current, others, unrecorded: [...session.unrecorded, ...abandoned] };
}

function openBoard(session: Session, board: Board, world: World): Session {
  return seat(session, tableIn(session, boardKey(board)) ?? randomTable(board, world));
}

/** A family covers all its difficulties; the one played last comes back. */
function openPreset(session: Session, family: string, world: World): Session {
  const boards = [
    ...tablesOf(session).map(({ game }) => game.board),
    ...PRESETS.map(({ board }) => board),
  ];
  const board = boards.find((candidate) => presetOf(candidate)?.family === family);
  if (!board) throw new InputError('There is no such board.');
  return openBoard(session, board, world);
}

function openDaily(session: Session, board: Board, world: World): Change {
  const preset = presetOf(board);
  if (!preset) throw new InputError('Custom boards have no daily game. Choose a preset first.');
  const now = world.now();
  const fresh = newTable(dailyPuzzle(preset, dateOf(now)), 'daily', world, now);
  const today = tableIn(session, slotOf(fresh));
  const table = today ?? fresh;
  const expired = ({ kind, game }: Table): boolean =>
    kind === 'guessing' &&
    game.origin === 'daily' &&
    dayOf(now) - dayOf(game.started) > DAILY_KEPT_DAYS;
  const unfinished = session.others
    .filter(underWay)
    .find((other) => slotOf(other).startsWith(`${boardKey(preset.board)} `) && !expired(other));
  if (unfinished && !today) {
    return {
      session: seat(session, unfinished),
      notice: 'This earlier one is unfinished. Choose Daily game again for today’s.',
    };
  }
  const done = isGuessing(table) && statusOf(table.game) !== 'playing';
  return {
    session: seat(session, table, expired),
    notice: done
      ? 'You have played today’s game. There is a new one tomorrow.'
      : 'Today’s game: the same code for everyone, and it counts once.',
  };
}

/** New game must not cost the player an ordinary game they cannot see. */
function nextGame(session: Session, world: World): Change {
  const { board } = session.current.game;
  const waiting = session.others.find(
    (table) => slotOf(table) === boardKey(board) && underWay(table),
  );
  return waiting
    ? { session: seat(session, waiting), notice: 'Back to the game you left unfinished.' }
    : { session: seat(session, randomTable(board, world)) };
}

/** A puzzle that is under way keeps its notes, and the help that it has had. */
function seatPuzzle(session: Session, puzzle: LogicPuzzle, world: World): Session {
  const left = tableIn(session, 'puzzle');
  const same =
    left?.kind === 'puzzle' && left.puzzle.id === puzzle.id && statusOf(left.game) === 'playing';
  return seat(session, same ? left : puzzleTable(puzzle, world.uniqueId(), world.now()));
}

function newPuzzle(session: Session, world: World, level = world.puzzleLevel()): Session {
  return seatPuzzle(
    session,
    makePuzzle(level, (limit) => world.randomBelow(limit)),
    world,
  );
}

/** The unfinished one comes back, unless a level is asked for. */
function openPuzzle(session: Session, level: number | undefined, world: World): Session {
  const left = tableIn(session, 'puzzle');
  const waiting = !level && left?.kind === 'puzzle' && statusOf(left.game) === 'playing';
  return waiting ? seat(session, left) : newPuzzle(session, world, level);
}

function practise(
  session: Session,
  puzzle: Puzzle,
  moves: readonly string[],
  world: World,
): Change {
  const table = newTable(puzzle, 'id', world);
  const game = moves.reduce((so, move) => playGuess(so, parseCode(puzzle.board, move)), table.game);
  checkPlaying(game);
  return {
    session: seat(session, { ...table, kind: 'practice', game }),
    notice: 'Practice: the same code, and it does not count.',
  };
}

export function deal(session: Session, intent: DealIntent, world: World): Change {
  const board = boardInUse(session);
  switch (intent.type) {
    case 'next-game':
      return session.current.kind === 'puzzle'
        ? { session: newPuzzle(session, world) }
        : nextGame(session, world);
    case 'puzzle':
      return { session: openPuzzle(session, intent.level, world) };
    case 'practise':
      return practise(session, parseGameId(intent.id), intent.moves, world);
    case 'new-game':
      return { session: seat(session, randomTable(intent.board ?? board, world)) };
    case 'open-board':
      return { session: openBoard(session, intent.board, world) };
    case 'open-preset':
      return { session: openPreset(session, intent.family, world) };
    case 'you-hide': {
      const fresh = hidingTable({ id: world.uniqueId(), board, rows: [] });
      return { session: seat(session, tableIn(session, slotOf(fresh)) ?? fresh) };
    }
    case 'leave-table':
      return { session: seat(session, tablesOf(session).find(isGuessing) ?? session.current) };
    case 'daily':
      return openDaily(session, intent.board ?? board, world);
    case 'play-id': {
      const found = parseAnyId(intent.id);
      return {
        session:
          'level' in found
            ? seatPuzzle(session, found, world)
            : seat(session, newTable(found, 'id', world)),
      };
    }
  }
}

export function isDailyWaiting(session: Session, now: LocalTime): boolean {
  const preset = presetOf(session.current.game.board);
  const today = preset && tableIn(session, `${boardKey(preset.board)} ${dateOf(now)}`);
  return Boolean(preset) && !(today && isGuessing(today) && statusOf(today.game) !== 'playing');
}

export function lastCustomBoard(session: Session): Board | undefined {
  return tablesOf(session)
    .filter(isGuessing)
    .map(({ game }) => game.board)
    .find((board) => !presetOf(board));
}

// Running figures, to which games are added in order. Plain data, so that a worker can send it.
import { dayOf, type LocalTime } from '../base/calendar.ts';
import { type Board, boardKey } from '../rules/board.ts';
import { type Code, countCodes, indexOfCode } from '../rules/code.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { inOrder, momentOf } from './records.ts';

const RECENT_GAMES = 20;
/** How far apart two time zones' dates can be. */
const DATE_SPREAD = 2;

export interface History {
  readonly games: readonly Game[];
  /** Lines that are damaged or from a newer version. They stay in the file. */
  readonly skipped: number;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

const NO_GAMES = {
  played: 0,
  won: 0,
  lost: 0,
  gaveUp: 0,
  abandoned: 0,
  assisted: 0,
  replayed: 0,
  activeMs: 0,
};
export type Totals = typeof NO_GAMES;

export interface BoardTally {
  readonly board: Board;
  readonly totals: Totals;
  readonly distribution: number[];
  readonly dailies: { readonly started: LocalTime; readonly won: boolean }[];
  readonly recent: { readonly game: Game; readonly replayed: boolean }[];
  /** A bit for each code that a finished game has shown. */
  readonly shown: Uint8Array;
  /** For each code that came by ID or as a daily game, the days on which it is no fresh daily. */
  readonly chosen: Map<Code, { readonly day: number; readonly spread: number }>;
  streak: Streak;
  fastestMs: number | null;
  latest: number;
}

export interface Tally {
  readonly boards: Map<string, BoardTally>;
  readonly totals: Totals;
  readonly skipped: number;
}

export function extend({ current, best }: Streak, goesOn: boolean): Streak {
  return goesOn
    ? { current: current + 1, best: Math.max(best, current + 1) }
    : { current: 0, best };
}

function emptyTally(board: Board): BoardTally {
  return {
    board,
    totals: { ...NO_GAMES },
    distribution: Array<number>(board.tries).fill(0),
    dailies: [],
    recent: [],
    shown: new Uint8Array(Math.ceil(countCodes(board) / 8)),
    chosen: new Map(),
    streak: { current: 0, best: 0 },
    fastestMs: null,
    latest: -Infinity,
  };
}

/** Whether an earlier finish has shown this code. A random code that recurs is a coincidence. */
export function isReplay(
  { shown, chosen }: BoardTally,
  { board, code, origin, started }: Game,
): boolean {
  if (origin === 'random') return false;
  const [index, earlier] = [indexOfCode(board, code), chosen.get(code)];
  if (origin === 'id') return Boolean(shown[index >> 3]! & (1 << (index & 7)));
  return earlier !== undefined && Math.abs(dayOf(started) - earlier.day) <= earlier.spread;
}

function addToRecords(tally: BoardTally, game: Game): void {
  const { moves, origin, started, activeMs } = game;
  const won = statusOf(game) === 'won' && !game.assisted;
  tally.streak = extend(tally.streak, won);
  if (origin === 'daily') tally.dailies.push({ started, won });
  if (won) tally.distribution[moves.length - 1]!++;
  if (won && activeMs > 0) tally.fastestMs = Math.min(tally.fastestMs ?? activeMs, activeMs);
}

export function addGame(whole: Tally, game: Game): void {
  const key = boardKey(game.board);
  const tally = whole.boards.get(key) ?? emptyTally(game.board);
  whole.boards.set(key, tally);
  const [replayed, status] = [isReplay(tally, game), statusOf(game)];
  for (const totals of [whole.totals, tally.totals]) {
    totals.played++;
    if (status !== 'playing') totals[status === 'gave-up' ? 'gaveUp' : status]++;
    totals.assisted += Number(game.assisted);
    totals.replayed += Number(replayed);
    totals.activeMs += game.activeMs;
  }
  if (!replayed) addToRecords(tally, game);
  if (tally.recent.push({ game, replayed }) > RECENT_GAMES) tally.recent.shift();

  const index = indexOfCode(game.board, game.code);
  tally.shown[index >> 3]! |= 1 << (index & 7);
  if (game.origin !== 'random')
    tally.chosen.set(game.code, {
      day: dayOf(game.started),
      spread: game.origin === 'id' ? DATE_SPREAD : 0,
    });
  tally.latest = Math.max(tally.latest, momentOf(game), Date.parse(game.started));
}

/** A game that began after all the rest had ended is neither one of them nor out of order. */
export function comesLast({ boards }: Tally, game: Game): boolean {
  const latest = boards.get(boardKey(game.board))?.latest ?? -Infinity;
  return Date.parse(game.started) >= latest && momentOf(game) > latest;
}

export function tallyOf({ games, skipped }: History): Tally {
  const tally: Tally = { boards: new Map(), totals: { ...NO_GAMES }, skipped };
  for (const game of inOrder(games)) addGame(tally, game);
  return tally;
}

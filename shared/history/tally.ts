// Running figures, to which games are added in order. Plain data, so that a worker can send it.
import { dayOf, type LocalTime } from '../base/calendar.ts';
import { type Board, boardKey } from '../rules/board.ts';
import { type Code, countCodes, indexOfCode } from '../rules/code.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { momentOf } from '../rules/records.ts';
import type { LeftOut } from './left-out.ts';
import { inOrder } from './records.ts';

const RECENT_GAMES = 20;
/** How far apart two time zones' dates can be. */
const DATE_SPREAD = 2;

export interface History extends LeftOut {
  /** One record of each game. */
  readonly games: readonly Game[];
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
  /** Unaided wins in one guess, in two, and so on. */
  readonly distribution: number[];
  readonly dailies: { readonly started: LocalTime; readonly won: boolean }[];
  readonly recent: { readonly game: Game; readonly replayed: boolean }[];
  /** A bit for each code that a finished game has shown. */
  readonly shown: Uint8Array;
  /**
   * When each code last came by ID or as a daily game. A daily game with that code, within `spread`
   * days of that day, is a replay.
   */
  readonly chosen: Map<Code, { readonly day: number; readonly spread: number }>;
  streak: Streak;
  fastestMs: number | null;
  /** The last moment at which any of its games began or ended. */
  latest: number;
}

export interface Tally extends Required<LeftOut> {
  readonly boards: Map<string, BoardTally>;
  readonly totals: Totals;
}

export function streakAfter(streak: Streak, won: boolean): Streak {
  const current = won ? streak.current + 1 : 0;
  return { current, best: Math.max(streak.best, current) };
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

function hasBit(bits: Uint8Array, index: number): boolean {
  const byte = bits[Math.floor(index / 8)]!;
  return (byte & (1 << (index % 8))) !== 0;
}

function setBit(bits: Uint8Array, index: number): void {
  bits[Math.floor(index / 8)]! |= 1 << (index % 8);
}

/** Whether an earlier finish has shown this code. A random code that recurs is a coincidence. */
export function isReplay(tally: BoardTally, { board, code, origin, started }: Game): boolean {
  if (origin === 'random') return false;
  if (origin === 'id') return hasBit(tally.shown, indexOfCode(board, code));
  const earlier = tally.chosen.get(code);
  return earlier !== undefined && Math.abs(dayOf(started) - earlier.day) <= earlier.spread;
}

function addToTotals(totals: Totals, game: Game, replayed: boolean): void {
  const status = statusOf(game);
  totals.played++;
  if (status === 'gave-up') totals.gaveUp++;
  else if (status !== 'playing') totals[status]++;
  if (game.assisted) totals.assisted++;
  if (replayed) totals.replayed++;
  totals.activeMs += game.activeMs;
}

function addToStreaksAndBests(tally: BoardTally, game: Game): void {
  const { moves, origin, started, activeMs } = game;
  const won = statusOf(game) === 'won' && !game.assisted;
  tally.streak = streakAfter(tally.streak, won);
  if (origin === 'daily') tally.dailies.push({ started, won });
  if (!won) return;
  tally.distribution[moves.length - 1]!++;
  if (activeMs > 0) tally.fastestMs = Math.min(tally.fastestMs ?? activeMs, activeMs);
}

function rememberCode(tally: BoardTally, { board, code, origin, started }: Game): void {
  setBit(tally.shown, indexOfCode(board, code));
  if (origin === 'random') return;
  tally.chosen.set(code, { day: dayOf(started), spread: origin === 'id' ? DATE_SPREAD : 0 });
}

export function addGame(whole: Tally, game: Game): void {
  const key = boardKey(game.board);
  const tally = whole.boards.get(key) ?? emptyTally(game.board);
  whole.boards.set(key, tally);

  const replayed = isReplay(tally, game);
  addToTotals(whole.totals, game, replayed);
  addToTotals(tally.totals, game, replayed);
  if (!replayed) addToStreaksAndBests(tally, game);
  rememberCode(tally, game);

  tally.recent.push({ game, replayed });
  if (tally.recent.length > RECENT_GAMES) tally.recent.shift();
  tally.latest = Math.max(tally.latest, momentOf(game), Date.parse(game.started));
}

/**
 * Whether `addGame` may take this game: it is new, and began after all the rest had ended. For any
 * other, the figures must be worked out afresh.
 */
export function comesLast({ boards }: Tally, game: Game): boolean {
  const tally = boards.get(boardKey(game.board));
  if (!tally) return true;
  // Copies begin at the same time, so only a copy of the very last game could pass the test below.
  if (tally.recent.some((recent) => recent.game.id === game.id)) return false;
  return Date.parse(game.started) >= tally.latest && momentOf(game) > tally.latest;
}

export function tallyOf({ games, skipped, newer = 0 }: History): Tally {
  const tally: Tally = { boards: new Map(), totals: { ...NO_GAMES }, skipped, newer };
  for (const game of inOrder(games)) addGame(tally, game);
  return tally;
}

// Everything here is derived from the history; none of it is stored.
import { dateOf, dayInZoneOf, dayOf, type LocalTime } from '../base/calendar.ts';
import { type Board, boardKey } from '../rules/board.ts';
import { type Game, type PlayedGame, playedGame, statusOf } from '../rules/game.ts';

const RECENT_GAMES = 20;
/** How far apart two time zones' dates can be. */
const DATE_SPREAD = 2;

interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface RecentGame extends PlayedGame {
  readonly date: string;
  readonly daily: boolean;
  readonly assisted: boolean;
  readonly replayed: boolean;
}

export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly gaveUp: number;
  readonly abandoned: number;
  readonly assisted: number;
  readonly replayed: number;
  readonly activeMs: number;
}

/** Streaks, guesses and records count only games won unaided, at first sight of their code. */
export interface BoardStatistics extends Totals {
  readonly board: Board;
  readonly streak: Streak;
  readonly dailyStreak: Streak;
  /** Wins in one guess, in two, and so on. */
  readonly distribution: number[];
  readonly averageGuesses: number | null;
  readonly fastestMs: number | null;
  /** Newest first. */
  readonly recent: RecentGame[];
}

export interface Statistics extends Totals {
  /** Most played first. */
  readonly boards: BoardStatistics[];
  /** Lines of history that could not be read. */
  readonly skipped: number;
}

/** The games whose code an earlier finish had shown. A random code that recurs is a coincidence. */
function replaysAmong(games: readonly Game[]): Set<Game> {
  const lastChosen = new Map<string, Game | undefined>();
  const replays = new Set<Game>();
  for (const game of games) {
    const earlier = lastChosen.get(game.code);
    const sameDaily =
      earlier &&
      Math.abs(dayOf(game.started) - dayOf(earlier.started)) <=
        (earlier.origin === 'id' ? DATE_SPREAD : 0);
    if (game.origin === 'id' ? lastChosen.has(game.code) : game.origin === 'daily' && sameDaily)
      replays.add(game);
    lastChosen.set(game.code, game.origin === 'random' ? earlier : game);
  }
  return replays;
}

const wonUnaided = (game: Game): boolean => statusOf(game) === 'won' && !game.assisted;

function streakOf(continued: readonly boolean[]): Streak {
  return continued.reduce(
    ({ current, best }, goesOn) =>
      goesOn ? { current: current + 1, best: Math.max(best, current + 1) } : { current: 0, best },
    { current: 0, best: 0 },
  );
}

/** Flying east can skip a date, which is no missed day if the old zone's calendar shows none. */
function followsOn(time: LocalTime, earlier: LocalTime): boolean {
  return Math.min(dayOf(time), dayInZoneOf(time, earlier)) - dayOf(earlier) <= 1;
}

function dailyStreakOf(games: readonly Game[], now: LocalTime): Streak {
  // By date rather than by moment: flying west, an earlier date can be played later.
  const dailies = games
    .filter(({ origin }) => origin === 'daily')
    .sort((a, b) => dayOf(a.started) - dayOf(b.started));
  const steps = dailies.flatMap((game, i) => {
    const next = dailies[i + 1]?.started ?? now;
    return [wonUnaided(game), ...(followsOn(next, game.started) ? [] : [false])];
  });
  return streakOf(steps);
}

function totalsOf(games: readonly Game[], replayed: number): Totals {
  const outcomes = { playing: 0, won: 0, lost: 0, 'gave-up': 0, abandoned: 0 };
  let [assisted, activeMs] = [0, 0];
  for (const game of games) {
    outcomes[statusOf(game)]++;
    if (game.assisted) assisted++;
    activeMs += game.activeMs;
  }
  const { won, lost, 'gave-up': gaveUp, abandoned } = outcomes;
  return { played: games.length, won, lost, gaveUp, abandoned, assisted, replayed, activeMs };
}

function boardStatistics(board: Board, finished: readonly Game[], now: LocalTime): BoardStatistics {
  const replays = replaysAmong(finished);
  // Imported games join the history at its end, wherever they belong in time.
  const games = finished
    .map((game) => ({ game, at: Date.parse(game.started) }))
    .sort((a, b) => a.at - b.at)
    .map(({ game }) => game);
  const fresh = games.filter((game) => !replays.has(game));
  const wins = fresh.filter(wonUnaided);
  const distribution = Array<number>(board.tries).fill(0);
  for (const { moves } of wins) distribution[moves.length - 1]!++;
  const guesses = wins.reduce((sum, { moves }) => sum + moves.length, 0);
  return {
    board,
    ...totalsOf(games, replays.size),
    streak: streakOf(fresh.map(wonUnaided)),
    dailyStreak: dailyStreakOf(fresh, now),
    distribution,
    averageGuesses: wins.length > 0 ? guesses / wins.length : null,
    fastestMs: wins.reduce<number | null>(
      (best, { activeMs }) => (activeMs > 0 ? Math.min(best ?? activeMs, activeMs) : best),
      null,
    ),
    recent: games
      .slice(-RECENT_GAMES)
      .reverse()
      .map((game) => ({
        ...playedGame(game),
        date: dateOf(game.started),
        daily: game.origin === 'daily',
        assisted: game.assisted,
        replayed: replays.has(game),
      })),
  };
}

export function statistics(
  { games, skipped }: { games: readonly Game[]; skipped: number },
  now: LocalTime,
): Statistics {
  const groups = new Map<string, { board: Board; games: Game[] }>();
  for (const game of games) {
    const group = groups.get(boardKey(game.board));
    if (group) group.games.push(game);
    else groups.set(boardKey(game.board), { board: game.board, games: [game] });
  }
  const boards = [...groups.values()]
    .map((group) => boardStatistics(group.board, group.games, now))
    .sort((a, b) => b.played - a.played);
  return {
    ...totalsOf(
      games,
      boards.reduce((sum, { replayed }) => sum + replayed, 0),
    ),
    boards,
    skipped,
  };
}

// What the Games page is told to draw. It needs the history, so it is made only when the page asks.
import { dateOf, type LocalTime } from '../base/calendar.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import { type Day, lastWeek } from '../history/days.ts';
import { dailyPuzzleStreak, isUnaided, puzzlesDueBack } from '../history/ladder.ts';
import type { PuzzleTally } from '../history/puzzle-figures.ts';
import { dailyStreakOf } from '../history/statistics.ts';
import type { Tally } from '../history/tally.ts';
import { todaysTable } from '../play/daily.ts';
import type { DealIntent } from '../play/deal.ts';
import { isOrdinary, KINDS } from '../play/kinds.ts';
import { dailyDateOf, isLadderPuzzle, puzzleLevelOf } from '../play/kinds/puzzle.ts';
import { boardInUse, isUnderWay, type Session, tablesOf } from '../play/session.ts';
import { type BoardTable, isOver } from '../play/table.ts';
import {
  type Board,
  boardKey,
  boardName,
  presetOf,
  PRESETS,
  symbolRange,
  WBMIND,
} from '../rules/board.ts';
import { climbScores } from '../rules/climbs.ts';
import { resultHeading, statusOf } from '../rules/game.ts';
import { MARKS_PER_LEVEL } from '../rules/ladder.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { dailyLevel } from '../solver/daily-puzzle.ts';
import { LEVELS } from '../solver/levels.ts';

/** One button of the page. */
export interface Choice {
  readonly name: Sentence;
  /** Short phrases, which are shown side by side. */
  readonly details: readonly (Sentence | string)[];
  readonly intent: DealIntent;
  /** It has a game to play or to finish. */
  readonly isWaiting: boolean;
}

export interface DailyChoice extends Choice {
  readonly streak: number;
  readonly week: readonly Day[];
}

export interface LevelChoice {
  readonly level: number;
  /** At the player's own level, the marks towards the next. At any other, its unaided solves. */
  readonly marks: number;
  readonly bestMs?: number;
  /** It goes on with a puzzle that was left open. */
  readonly isWaiting: boolean;
  readonly intent: DealIntent;
}

export interface GamesView {
  readonly dailies: readonly DailyChoice[];
  /** The player's own level of puzzles. */
  readonly level: number;
  readonly levels: readonly LevelChoice[];
  /** The ID of a missed puzzle that is due back. */
  readonly dueBack?: string;
  readonly climb: Choice;
  readonly boards: readonly Choice[];
}

interface Figures {
  /** Missing if the history cannot be read. */
  readonly games?: Tally;
  readonly puzzles: PuzzleTally;
}

function howPuzzleWent({ outcome, assisted }: PuzzleResult): Sentence {
  if (outcome === 'solved') return sentence(assisted ? 'win-assisted' : 'win-solved');
  return sentence('games-not-solved');
}

function dailyPuzzle(session: Session, { firsts }: PuzzleTally, now: LocalTime): DailyChoice {
  const today = dateOf(now);
  const result = firsts.find(({ daily }) => daily === today);
  const table = tablesOf(session).find((each) => dailyDateOf(each) === today);
  // A replay is over without a result that counts.
  const isReplayed = table !== undefined && isOver(table);
  let state = sentence(table ? 'games-started' : 'games-new');
  if (result) state = howPuzzleWent(result);
  else if (isReplayed) state = sentence('win-replay');
  const dailies = firsts.flatMap((each) =>
    each.daily ? { started: each.daily, won: isUnaided(each) } : [],
  );
  return {
    name: sentence('daily-puzzle-title'),
    details: [sentence('puzzle-level', { level: dailyLevel(today) }), state],
    intent: { type: 'daily-puzzle' },
    isWaiting: !result && !isReplayed,
    streak: dailyPuzzleStreak(firsts, now).current,
    week: lastWeek(dailies, now),
  };
}

function howGameStands({ game }: BoardTable): Sentence {
  const status = statusOf(game);
  const guesses = game.moves.length;
  if (status === 'won' && game.assisted) return sentence('win-assisted');
  if (status !== 'playing') return resultHeading(status, guesses);
  return sentence('try-count', { number: guesses + 1, tries: game.board.tries });
}

/** A custom board has no daily game, so WBMind's stands in. */
function dailyGame(session: Session, games: Tally | undefined, now: LocalTime): DailyChoice {
  const board = presetOf(boardInUse(session))?.board ?? WBMIND;
  const tally = games?.boards.get(boardKey(board));
  const week = lastWeek(tally?.dailies ?? [], now);
  const table = todaysTable(session, board, now);
  // The history can have today's game without its table, as after an import.
  const isRecorded = week.at(-1)?.outcome !== 'none';
  const withoutTable = sentence(isRecorded ? 'games-played' : 'games-new');
  return {
    name: sentence('menu-daily'),
    details: [boardName(board), table ? howGameStands(table) : withoutTable],
    intent: { type: 'daily', board },
    isWaiting: table ? !isOver(table) : !isRecorded,
    streak: tally ? dailyStreakOf(tally, now).current : 0,
    week,
  };
}

function levelChoice(level: number, session: Session, puzzles: PuzzleTally): LevelChoice {
  const solves = puzzles.firsts.filter((result) => result.level === level && isUnaided(result));
  const times = solves.map(({ activeMs }) => activeMs).filter((ms) => ms > 0);
  const isWaiting = tablesOf(session).some(
    (table) => isLadderPuzzle(table) && !isOver(table) && puzzleLevelOf(table) === level,
  );
  const isOwn = level === puzzles.figures.level;
  return {
    level,
    marks: isOwn ? puzzles.figures.marks : Math.min(solves.length, MARKS_PER_LEVEL),
    bestMs: times.length > 0 ? times.reduce((a, b) => Math.min(a, b)) : undefined,
    isWaiting,
    intent: { type: 'pick-level', level },
  };
}

function climbChoice({ firsts }: PuzzleTally): Choice {
  const { solved, best } = climbScores(firsts);
  const isWaiting = solved !== undefined;
  const details = isWaiting ? [sentence('climb-solved', { solved })] : [];
  if (best > 0) details.push(sentence('climb-best', { best }));
  if (details.length === 0) details.push(sentence('games-climb'));
  return { name: sentence('climb-title'), details, intent: { type: 'climb' }, isWaiting };
}

function boardChoice(board: Board, tables: readonly BoardTable[]): Choice {
  const waiting = tables.find(
    (table) => isUnderWay(table) && boardKey(table.game.board) === boardKey(board),
  );
  const details: (Sentence | string)[] = [symbolRange(board)];
  if (board.clues === '1994') details.push(sentence('board-1994-clues'));
  if (waiting) details.push(howGameStands(waiting));
  else if (!board.repeats) details.push(sentence('board-no-repeats'));
  const intent = { type: 'open-board', board } as const;
  return { name: boardName(board), details, intent, isWaiting: waiting !== undefined };
}

/** Each family at the difficulty last played, the last custom board, and any with a game waiting. */
function boardChoices(session: Session): Choice[] {
  const ordinary = tablesOf(session).filter(isOrdinary);
  const tables = ordinary.filter(({ game }) => game.origin !== 'daily');
  const played = tables.map(({ game }) => game.board);
  const families = PRESETS.filter(({ name, family }) => name === family).map(
    ({ family, board }) => played.find((each) => presetOf(each)?.family === family) ?? board,
  );
  const custom = played.filter((board) => !presetOf(board)).slice(0, 1);
  const waiting = tables.filter(isUnderWay).map(({ game }) => game.board);
  const boards = [...families, ...custom, ...waiting];
  const distinct = new Map(boards.map((board) => [boardKey(board), board]));
  return [...distinct.values()].map((board) => boardChoice(board, tables));
}

/** A button for each kind of table that is listed beside the boards. */
function kindChoices(session: Session): Choice[] {
  const board = boardKey(boardInUse(session));
  return Object.entries(KINDS).flatMap(([name, kind]): Choice[] => {
    if (!kind.listedAs) return [];
    const isWaiting = tablesOf(session)
      .filter((table) => table.kind === name && !isOver(table) && kind.movesOf(table).length > 0)
      .some(({ game }) => kind.hasOwnBoard || boardKey(game.board) === board);
    const details = isWaiting ? [sentence('games-started')] : [];
    const intent = { type: 'open-kind', kind: name } as const;
    return [{ name: sentence(kind.listedAs), details, intent, isWaiting }];
  });
}

export function gamesView(session: Session, figures: Figures, now: LocalTime): GamesView {
  const { games, puzzles } = figures;
  return {
    dailies: [dailyPuzzle(session, puzzles, now), dailyGame(session, games, now)],
    level: puzzles.figures.level,
    levels: LEVELS.map((_, index) => levelChoice(index + 1, session, puzzles)),
    dueBack: puzzlesDueBack(puzzles.firsts, now)[0],
    climb: climbChoice(puzzles),
    boards: [...boardChoices(session), ...kindChoices(session)],
  };
}

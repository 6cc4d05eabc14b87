// A puzzle: a few rows are given, exactly one code fits them, and the player has one try.
import * as v from 'valibot';
import { dateOf, type LocalTime } from '../../base/calendar.ts';
import { Refusal } from '../../base/refusal.ts';
import * as schema from '../../base/schemas.ts';
import { calendarDate, paragraph, type Sentence, sentence } from '../../base/sentence.ts';
import { playGuess, statusOf } from '../../rules/game.ts';
import { MARKS_PER_LEVEL } from '../../rules/ladder.ts';
import { givenRows, type LogicPuzzle, parsePuzzleId, TOP_LEVEL } from '../../rules/puzzle-id.ts';
import type { PuzzleResult } from '../../rules/puzzle-result.ts';
import { techniquesIn } from '../../solver/proofs/proof.ts';
import type { Message } from '../answer.ts';
import { BOARD_KIND, boardView, loadBoardTable, newTable, storeBoardTable } from '../board-kind.ts';
import { describeRows, whyWrong } from '../given-rows.ts';
import { fillEntry, isBlank } from '../entry.ts';
import type { Kind, Stake } from '../kind.ts';
import type { Caption, GameView } from '../table-view.ts';
import { type BoardTable, isOver, type Table } from '../table.ts';
import { nextDaily, plainWin, streakBadges, UNAIDED, type Win } from '../win.ts';
import type { World } from '../world.ts';

/** The game's moves are the puzzle's rows, and then the answer once that is found. */
export interface PuzzleTable extends BoardTable {
  readonly puzzle: LogicPuzzle;
  /** The try that counts has been used. */
  readonly missed: boolean;
  /** The date whose daily puzzle this is. */
  readonly daily?: string;
  /** Those that its simplest proof uses. Sidemind 1.0 did not store them. */
  readonly techniques?: readonly string[];
}

const storedPuzzle = v.object({
  puzzle: v.string(),
  missed: v.boolean(),
  daily: v.optional(schema.date),
  techniques: v.optional(v.array(schema.text)),
});

function isPuzzle(table: Table): table is PuzzleTable {
  return table.kind === 'puzzle';
}

export function dailyDateOf(table: Table): string | undefined {
  return isPuzzle(table) ? table.daily : undefined;
}

export function puzzleLevelOf(table: Table): number | undefined {
  return isPuzzle(table) ? table.puzzle.level : undefined;
}

/** A puzzle other than the daily one. */
export function isLadderPuzzle(table: Table): boolean {
  return isPuzzle(table) && !table.daily;
}

export function puzzleTable(puzzle: LogicPuzzle, world: World): PuzzleTable {
  const { board, code, guesses } = puzzle;
  const table = newTable({ board, code }, 'id', world);
  const game = { ...table.game, moves: guesses };
  const techniques = techniquesIn(board, givenRows(puzzle));
  return { ...table, kind: 'puzzle', game, puzzle, missed: false, techniques };
}

/** A daily puzzle counts for the streak only if it was started on its own date. */
function streakDateOf({ daily, game }: PuzzleTable): string | undefined {
  return daily === dateOf(game.started) ? daily : undefined;
}

function outcomeOf({ game, missed }: PuzzleTable): PuzzleResult['outcome'] | undefined {
  if (missed) return 'missed';
  const status = statusOf(game);
  if (status === 'playing') return undefined;
  return status === 'won' ? 'solved' : 'gave-up';
}

function resultOf(table: PuzzleTable, finished: LocalTime): PuzzleResult | undefined {
  const outcome = outcomeOf(table);
  if (!outcome) return undefined;
  const { puzzle } = table;
  const { id, assisted, activeMs } = table.game;
  const techniques = table.techniques ?? techniquesIn(puzzle.board, givenRows(puzzle));
  const result = {
    id,
    puzzle: puzzle.id,
    level: puzzle.level,
    outcome,
    assisted,
    finished,
    activeMs,
  };
  const daily = streakDateOf(table);
  return daily ? { ...result, techniques, daily } : { ...result, techniques };
}

/** How a finished puzzle went, as the key that its messages choose by. `late` is solved after a miss. */
function endingOf({ game, missed }: PuzzleTable): 'unaided' | 'assisted' | 'late' | 'unsolved' {
  if (statusOf(game) !== 'won') return 'unsolved';
  if (missed) return 'late';
  return game.assisted ? 'assisted' : 'unaided';
}

function describeProgress(table: PuzzleTable, world: World): Sentence {
  if (world.isPuzzleReplay(table.game.id)) return sentence('puzzle-replay');
  const reached = world.levelReachedBy(table.game.id);
  if (reached) return sentence('puzzle-new-level', { level: reached });
  if (streakDateOf(table)) {
    return sentence('puzzle-daily-streak', { streak: world.dailyPuzzleStreak() });
  }
  const { level, marks } = world.rung();
  // Marks that are earned further up lead past that level, and not past the player's own.
  if (table.puzzle.level > level) {
    const words = sentence('ladder-marks', { marks, needed: MARKS_PER_LEVEL });
    return sentence('with-full-stop', { words });
  }
  return sentence('puzzle-your-level', { level, marks, needed: MARKS_PER_LEVEL });
}

function describeEnd(table: PuzzleTable, world: World): Sentence {
  return paragraph([
    sentence('puzzle-end', { ending: endingOf(table), code: table.game.code }),
    describeProgress(table, world),
    nextDaily(table.daily, world) ?? sentence('puzzle-enter-deals'),
  ]);
}

function winOf(table: PuzzleTable, world: World): Win | undefined {
  const ending = endingOf(table);
  if (ending === 'unsolved') return undefined;
  const heading = sentence('win-solved');
  const footnote = nextDaily(table.daily, world);
  if (ending !== 'unaided') return { ...plainWin(heading, ending), footnote };
  if (world.isPuzzleReplay(table.game.id)) return { ...plainWin(heading, 'replay'), footnote };

  const streak = streakDateOf(table) ? world.dailyPuzzleStreak() : 0;
  const badges = [UNAIDED, ...streakBadges(streak, true)];
  const level = world.levelReachedBy(table.game.id);
  if (level)
    return { rank: 'milestone', heading: sentence('win-level', { level }), badges, footnote };

  const { marks } = captionOf(table, world);
  if (!marks || world.rung().level === TOP_LEVEL)
    return { rank: 'unaided', heading, badges, footnote };
  const toGo = sentence('win-marks-to-go', { count: MARKS_PER_LEVEL - marks });
  return { rank: 'unaided', heading, badges, marks, footnote: toGo };
}

function captionOf({ puzzle: { level }, daily }: PuzzleTable, world: World): Caption {
  const detail = sentence('puzzle-level', { level });
  if (daily) {
    const title = sentence('daily-puzzle-title');
    return { title, shortTitle: sentence('daily-short-title'), detail };
  }
  const rung = world.rung();
  // A puzzle below the player's level earns no mark, so it shows none.
  const marks = level >= rung.level ? rung.marks : undefined;
  return { title: sentence('puzzle-title'), shortTitle: detail, detail, marks };
}

function view(table: PuzzleTable, world: World): GameView {
  const result = isOver(table) ? describeEnd(table, world) : undefined;
  const hasResultPanel = table.game.board.layout === 'masterbrain';
  const rules: Message = { sentence: sentence('puzzle-rules'), isSilent: true };
  return {
    ...boardView(table),
    caption: captionOf(table, world),
    result,
    win: winOf(table, world),
    message: result && !hasResultPanel ? { sentence: result } : rules,
    progress: sentence(table.missed ? 'puzzle-uncounted' : 'puzzle-one-try'),
    introduction: result ? undefined : describeRows(sentence('puzzle-introduction'), table.game),
    showsEmptyRows: false,
    // A missed puzzle no longer counts, so its reasons can be seen before it is finished.
    review: { page: 'reasons', isOpen: isOver(table) || table.missed },
    canShare: true,
    nextLabel: 'next-puzzle',
    puzzle: { level: table.puzzle.level },
  };
}

/** The lines say how it went, and nothing of the rows or the answer. */
function share(table: PuzzleTable, world: World): Sentence[] {
  if (!isOver(table)) throw new Refusal(sentence('share-unfinished-puzzle'));
  const { daily, puzzle } = table;
  const facts = { level: puzzle.level, ending: endingOf(table) };
  const heading = daily
    ? sentence('share-daily-puzzle-heading', { ...facts, date: calendarDate(daily) })
    : sentence('share-puzzle-heading', facts);
  const streak = streakDateOf(table) ? world.dailyPuzzleStreak() : 0;
  return [
    heading,
    ...(streak > 0 ? [sentence('share-streak', { streak })] : []),
    sentence('share-puzzle-id', { id: puzzle.id }),
  ];
}

function stakeOf(table: PuzzleTable, world: World): Stake | undefined {
  if (table.missed) return undefined;
  const date = streakDateOf(table);
  const streak = date ? world.dailyPuzzleStreak() : 0;
  if (streak > 0) return { type: 'daily-streak', streak };
  if (table.puzzle.level >= world.rung().level) return { type: 'mark' };
  return date === dateOf(world.now()) ? { type: 'daily' } : undefined;
}

export const puzzle: Kind<PuzzleTable> = {
  ...BOARD_KIND,
  isCoached: false,
  hasOwnBoard: true,
  isOnLadder: true,
  // The daily puzzle has one slot, and all the other puzzles share another.
  slot: ({ daily }) => (daily ? 'daily' : ''),
  view,
  resultOf,
  share,
  stakeOf,
  isWorthKeeping: ({ entry, missed }) => missed || !isBlank(entry),

  // Whoever solves a puzzle above their level is given another like it.
  nextLevel(table, world) {
    const { level, isShuffled } = table.puzzle;
    if (table.daily || isShuffled) return undefined;
    const isAhead = endingOf(table) === 'unaided' && level > world.rung().level;
    return isAhead ? level : undefined;
  },

  // A wrong answer earns no clue, and stays in the row to be put right.
  submit(table, guess) {
    const wrong = whyWrong(table.game, guess, 'puzzle-missed');
    if (!wrong) return { table: { ...table, game: playGuess(table.game, guess) } };
    // The next clicks then start from the first position, instead of all landing on the last.
    const entry = fillEntry(table.entry, guess);
    return { table: { ...table, entry, missed: true }, notice: wrong };
  },

  store(table) {
    const { missed, daily, techniques } = table;
    return { ...storeBoardTable(table), puzzle: table.puzzle.id, missed, daily, techniques };
  },

  load(data) {
    const stored = schema.check(storedPuzzle, data);
    return { ...loadBoardTable(data), ...stored, puzzle: parsePuzzleId(stored.puzzle) };
  },

  movesOf: (table) => table.game.moves.slice(table.puzzle.guesses.length),
  merge: (table, copy) => ({ ...table, missed: table.missed || copy.missed }),

  idOf({ puzzle: { id } }) {
    return { id, copied: sentence('copied-puzzle-id', { id }) };
  },
};

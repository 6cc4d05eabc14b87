// A puzzle: a few rows are given, exactly one code fits them, and the player has one try.
import * as v from 'valibot';
import { Refusal } from '../../base/refusal.ts';
import * as schema from '../../base/schemas.ts';
import { paragraph, type Sentence, sentence } from '../../base/sentence.ts';
import type { Code } from '../../rules/code.ts';
import { playGuess, rowsOf, statusOf } from '../../rules/game.ts';
import { type LogicPuzzle, parsePuzzleId } from '../../rules/puzzle-id.ts';
import type { PuzzleResult } from '../../rules/puzzle-result.ts';
import { clueSentence, rowRulingOut, rowSentence, score } from '../../rules/score.ts';
import { makePuzzle } from '../../solver/puzzles.ts';
import type { Message } from '../answer.ts';
import { BOARD_KIND, boardView, loadBoardTable, newTable, storeBoardTable } from '../board-kind.ts';
import type { Kind, TableChange } from '../kind.ts';
import type { GameView } from '../table-view.ts';
import { type BoardTable, isOver } from '../table.ts';
import type { World } from '../world.ts';

/** The game's moves are the puzzle's rows, and then the answer once that is found. */
interface PuzzleTable extends BoardTable {
  readonly puzzle: LogicPuzzle;
  /** The try that counts has been used. */
  readonly missed: boolean;
}

const storedPuzzle = v.object({ puzzle: v.string(), missed: v.boolean() });

export function puzzleTable(puzzle: LogicPuzzle, world: World): PuzzleTable {
  const { board, code, guesses } = puzzle;
  const table = newTable({ board, code }, 'id', world);
  const game = { ...table.game, moves: guesses };
  return { ...table, kind: 'puzzle', game, puzzle, missed: false };
}

export function puzzleTableAt(level: number, world: World): PuzzleTable {
  const made = makePuzzle(level, (limit) => world.randomBelow(limit));
  return puzzleTable(made, world);
}

/** A wrong answer earns no clue, and stays in the row to be put right. */
function submit(table: PuzzleTable, guess: Code): TableChange<PuzzleTable> {
  const { game } = table;
  const rows = rowsOf(game);
  const against = rowRulingOut(guess, rows, game.board.clues);
  if (against === undefined) return { table: { ...table, game: playGuess(game, guess) } };
  const clue = clueSentence(score(guess, rows[against]!.guess, game.board.clues));
  return {
    table: { ...table, missed: true },
    notice: {
      sentence: sentence('puzzle-missed', { guess, row: against + 1, clue }),
      rows: [against],
      offer: 'reasons',
    },
  };
}

function outcomeOf({ game, missed }: PuzzleTable): PuzzleResult['outcome'] | undefined {
  if (missed) return 'missed';
  const status = statusOf(game);
  if (status === 'playing') return undefined;
  return status === 'won' ? 'solved' : 'gave-up';
}

/** How a finished puzzle went, as the key that its messages choose by. */
function endingOf({ game, missed }: PuzzleTable): 'unaided' | 'assisted' | 'late' | 'unsolved' {
  if (statusOf(game) !== 'won') return 'unsolved';
  if (missed) return 'late';
  return game.assisted ? 'assisted' : 'unaided';
}

function describeEnd(table: PuzzleTable, world: World): Sentence {
  const { id, code } = table.game;
  return paragraph([
    sentence('puzzle-end', { ending: endingOf(table), code }),
    world.isPuzzleReplay(id)
      ? sentence('puzzle-replay')
      : sentence('puzzle-your-level', { level: world.puzzleLevel() }),
    sentence('puzzle-enter-deals'),
  ]);
}

function view(table: PuzzleTable, world: World): GameView {
  const { level } = table.puzzle;
  const result = isOver(table) ? describeEnd(table, world) : undefined;
  const rules: Message = { sentence: sentence('puzzle-rules'), isSilent: true };
  const rows = rowsOf(table.game).map((row, index) => rowSentence(row, index));
  const spokenRows = rows.map((row) => sentence('with-full-stop', { words: row }));
  return {
    ...boardView(table),
    caption: { title: sentence('puzzle-title'), detail: sentence('puzzle-level', { level }) },
    result,
    message: result ? { sentence: result } : rules,
    progress: sentence(table.missed ? 'puzzle-uncounted' : 'puzzle-one-try'),
    introduction: result ? undefined : paragraph([sentence('puzzle-introduction'), ...spokenRows]),
    showsEmptyRows: false,
    // A missed puzzle no longer counts, so its reasons can be seen before it is finished.
    review: { page: 'reasons', isOpen: isOver(table) || table.missed },
    canShare: true,
    nextLabel: 'next-puzzle',
    puzzle: { level },
  };
}

export const puzzle: Kind<PuzzleTable> = {
  ...BOARD_KIND,
  isCoached: false,
  hasOwnBoard: true,
  menuItem: { label: 'menu-puzzles', shortcut: 'CmdOrCtrl+P' },
  start: (_board, world) => puzzleTableAt(world.puzzleLevel(), world),
  dealsNext: true,
  submit,
  view,

  store: (table) => ({ ...storeBoardTable(table), puzzle: table.puzzle.id, missed: table.missed }),

  load(data) {
    const stored = schema.check(storedPuzzle, data);
    return { ...loadBoardTable(data), puzzle: parsePuzzleId(stored.puzzle), missed: stored.missed };
  },

  movesOf: (table) => table.game.moves.slice(table.puzzle.guesses.length),
  merge: (table, copy) => ({ ...table, missed: table.missed || copy.missed }),

  resultOf(table, finished) {
    const outcome = outcomeOf(table);
    if (!outcome) return undefined;
    const { id, assisted, activeMs } = table.game;
    const { id: puzzleId, level } = table.puzzle;
    return { id, puzzle: puzzleId, level, outcome, assisted, finished, activeMs };
  },

  idOf({ puzzle: { id } }) {
    return { id, copied: sentence('copied-puzzle-id', { id }) };
  },

  share(table) {
    if (!isOver(table)) throw new Refusal(sentence('share-unfinished-puzzle'));
    const { id, level } = table.puzzle;
    return [
      sentence('share-puzzle-heading', { level, ending: endingOf(table) }),
      sentence('share-puzzle-id', { id }),
    ];
  },
};

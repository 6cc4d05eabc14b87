// A puzzle is played on the board like a game, but for its one try.
import type { LocalTime } from '../base/calendar.ts';
import type { Code } from '../rules/code.ts';
import { playGuess, rowsOf, startGame, statusOf } from '../rules/game.ts';
import type { LogicPuzzle } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { describeClue, rowRulingOut, score } from '../rules/score.ts';
import type { Answer } from './answer.ts';
import { emptyEntry } from './entry.ts';
import type { PuzzleTable, Table } from './session.ts';

export function puzzleTable(puzzle: LogicPuzzle, id: string, now: LocalTime): PuzzleTable {
  const { board, code, guesses } = puzzle;
  const game = { ...startGame({ board, code }, 'id', id, now), moves: guesses };
  return { kind: 'puzzle', game, entry: emptyEntry(board), puzzle, missed: false };
}

/** A wrong answer earns no clue, and stays in the row to be put right. */
export function judgeAnswer(table: PuzzleTable, guess: Code): Answer & { table: PuzzleTable } {
  const { game } = table;
  const rows = rowsOf(game);
  const against = rowRulingOut(guess, rows, game.board.clues);
  if (against === undefined) return { table: { ...table, game: playGuess(game, guess) } };
  const clue = describeClue(score(guess, rows[against]!.guess, game.board.clues));
  return {
    table: { ...table, missed: true },
    notice: `With ${guess}, row ${against + 1} would get ${clue}. Try again uncounted, or`,
    rows: [against],
    offer: 'reasons',
  };
}

export function outcomeOf({ game, missed }: PuzzleTable): PuzzleResult['outcome'] | undefined {
  if (missed) return 'missed';
  const status = statusOf(game);
  return status === 'playing' ? undefined : status === 'won' ? 'solved' : 'gave-up';
}

/** The result, if the move from one table to the other has decided it. */
export function resultOf(
  before: Table,
  after: Table,
  finished: LocalTime,
): PuzzleResult | undefined {
  if (before.kind !== 'puzzle' || after.kind !== 'puzzle' || before.game.id !== after.game.id)
    return undefined;
  const [{ game, puzzle }, outcome] = [after, outcomeOf(after)];
  if (!outcome || outcomeOf(before)) return undefined;
  const { id, assisted, activeMs } = game;
  return { id, puzzle: puzzle.id, level: puzzle.level, outcome, assisted, finished, activeMs };
}

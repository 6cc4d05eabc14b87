// Makes puzzles: draws rows at random, and keeps those whose chain of reasons is as hard as wanted.
// Main and the first screen load this, so it must not import the search.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { formatGameId, parseGameId, type HiddenCode } from '../rules/game-id.ts';
import type { Range } from '../rules/notes.ts';
import {
  boardAt,
  draw,
  givenRows,
  type LogicPuzzle,
  MOST_ROWS,
  parsePuzzleId,
  POOL,
  PUZZLE_ID_LENGTH,
  puzzleOf,
  SEEDS,
} from '../rules/puzzle-id.ts';
import { type Row, score } from '../rules/score.ts';
import { codesLeft, everyCode, narrow } from './packed.ts';
import { chainOf } from './reasons/chain.ts';
import { sum } from './reasons/knowledge.ts';
import { isNamed, type Step } from './reasons/step.ts';

/** What a level asks of the chain: the most rows in one step, and the least and most effort. */
const LEVELS: readonly { readonly depth: Range; readonly effort: Range }[] = [
  { depth: [1, 1], effort: [2, 3] },
  { depth: [1, 1], effort: [4, 5] },
  { depth: [1, 1], effort: [6, 7] },
  { depth: [1, 1], effort: [8, 10] },
  { depth: [2, 2], effort: [11, 16] },
  { depth: [2, 2], effort: [17, 22] },
  { depth: [2, 3], effort: [23, 30] },
  { depth: [2, 3], effort: [31, 80] },
];

/** A point for each row that a step uses, and two where no pattern fits. */
export const effortOf = (step: Step): number => step.rows.length * (isNamed(step) ? 1 : 2);

function suits(puzzle: LogicPuzzle): boolean {
  const wanted = LEVELS[puzzle.level - 1]!;
  let effort = 0;
  let depth = 0;
  for (const step of chainOf(puzzle.board, givenRows(puzzle))) {
    effort += effortOf(step);
    depth = Math.max(depth, step.rows.length);
    if (effort > wanted.effort[1] || depth > wanted.depth[1]) return false;
  }
  return effort >= wanted.effort[0] && depth >= wanted.depth[0];
}

/** Draws guesses until one code is left, and returns the indexes of those that are needed. */
function rowsToKeep(level: number, seed: number, codes: Int32Array): number[] {
  const board = boardAt(level);
  const code = draw(level, seed, 0);
  const drawn: { row: Row; index: number; before: Int32Array }[] = [];
  let left = codes;
  for (let index = 0; left.length > 1; index++) {
    const guess = draw(level, seed, index + 1);
    if (index === POOL || guess === code) return [];
    const row = { guess, clue: score(code, guess, board.clues) };
    drawn.push({ row, index, before: left });
    left = narrow(board, left, row);
  }
  const needed: typeof drawn = [];
  for (const each of drawn.toReversed()) {
    const without = needed.reduce((rest, { row }) => narrow(board, rest, row), each.before);
    if (without.length > 1) needed.push(each);
  }
  return needed.map(({ index }) => index);
}

/** A puzzle with one answer and no spare row, of whatever hardness it happens to have. */
export function anyPuzzle(
  level: number,
  randomBelow: (limit: number) => number,
  codes = everyCode(boardAt(level)),
): LogicPuzzle {
  for (;;) {
    const seed = randomBelow(SEEDS);
    const kept = rowsToKeep(level, seed, codes);
    if (kept.length > 1 && kept.length <= MOST_ROWS)
      return puzzleOf(level, seed, sum(kept.map((index) => 1 << index)));
  }
}

export function makePuzzle(level: number, randomBelow: (limit: number) => number): LogicPuzzle {
  const codes = everyCode(boardAt(level));
  for (;;) {
    const puzzle = anyPuzzle(level, randomBelow, codes);
    if (suits(puzzle)) return puzzle;
  }
}

/** Reads a game's ID or a puzzle's, on its own or in a shared message. */
export function parseAnyId(typed: string): HiddenCode | LogicPuzzle {
  const puzzle = attempt(() => parsePuzzleId(typed));
  if (!(puzzle instanceof InputError) && codesLeft(puzzle.board, givenRows(puzzle)).length === 1)
    return puzzle;
  const game = attempt(() => parseGameId(typed));
  if (!(game instanceof InputError)) return game;
  const meantAsPuzzle =
    typed.replace(/[\s\p{Pd}]/gu, '').length === PUZZLE_ID_LENGTH ||
    /\b\w{5}\p{Pd}\w{5}\b/u.test(typed);
  throw meantAsPuzzle ? new Refusal(sentence('puzzle-id-fails-check')) : game;
}

/** Either kind of ID, written as the app writes it. */
export function cleanId(typed: string): string {
  const found = parseAnyId(typed);
  return 'id' in found ? found.id : formatGameId(found);
}

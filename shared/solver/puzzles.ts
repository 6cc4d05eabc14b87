// Makes puzzles: draws rows at random, and keeps those whose simplest proof suits the level.
// Also reads a typed ID of either kind, since checking a puzzle's ID takes the solver.
// Main loads this, so it must not import the search for the best guess.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { formatGameId, parseGameId, type HiddenCode } from '../rules/game-id.ts';
import { is, type Range } from '../rules/notes.ts';
import {
  boardAt,
  draw,
  givenRows,
  type LogicPuzzle,
  parsePuzzleId,
  POOL,
  PUZZLE_ID_LENGTH,
  puzzleOf,
  SEEDS,
} from '../rules/puzzle-id.ts';
import { type Row, score } from '../rules/score.ts';
import { LEVELS } from './levels.ts';
import { codesLeft, everyCode, narrow } from './packed.ts';
import { clueRowsOf } from './proofs/clues.ts';
import { Grid, sum } from './proofs/grid.ts';
import { saturate } from './proofs/paths.ts';
import { planFor } from './proofs/plan.ts';
import { shortestPath } from './proofs/search.ts';
import { type Technique, TECHNIQUES, tierOf } from './proofs/techniques.ts';

/** A seed gives a series of codes, which `draw` reads: the secret, and then up to `POOL` guesses. */
const SECRET_DRAW = 0;
const FIRST_GUESS_DRAW = 1;

const SPACES_AND_DASHES = /[\s\p{Pd}]/gu;
/** Two groups of five characters, with a dash between them. */
const PUZZLE_ID_SHAPE = /\b\w{5}\p{Pd}\w{5}\b/u;

function isWithin([least, most]: Range, value: number): boolean {
  return value >= least && value <= most;
}

/** The cheap tests come first, since most puzzles fail them. */
function suitsItsLevel(puzzle: LogicPuzzle): boolean {
  const { technique, steps, supposes = [0, 0] } = LEVELS[puzzle.level - 1]!;
  const start = Grid.from(puzzle.board);
  const rows = clueRowsOf(puzzle.board, givenRows(puzzle));
  const answer = start.with([...puzzle.code].map((symbol, position) => is(symbol, position)));

  const isSolvedBy = (hardest: Technique): boolean =>
    saturate(start, rows, hardest).reaches(answer);
  const nextEasier = TECHNIQUES[tierOf(technique) - 1]!;
  if (isSolvedBy(nextEasier)) return false;
  // `saturate` never makes a Suppose, so a level that needs one is left to the plan below.
  if (technique !== 'suppose' && !isSolvedBy(technique)) return false;

  const [fewestSupposes, mostSupposes] = supposes;
  const plan = planFor(start, rows, answer, { mostSupposes, mayGoDeep: false });
  if (!plan.goal.reaches(answer) || plan.suppositions.length < fewestSupposes) return false;

  // This is the very proof that the player will be shown.
  const { grid, deductions } = shortestPath(start, rows, plan);
  const used = deductions.map((deduction) => deduction.technique);
  return (
    grid.reaches(answer) &&
    isWithin(steps, used.filter((each) => each !== 'elimination').length) &&
    isWithin(supposes, used.filter((each) => each === 'suppose').length)
  );
}

/**
 * Draws guesses until one code is left, and returns the indexes of those that are needed. Returns
 * nothing if the seed is of no use: its guesses run out, or one of them is the secret.
 */
function rowsToKeep(level: number, seed: number, codes: Int32Array): number[] | undefined {
  const board = boardAt(level);
  const code = draw(level, seed, SECRET_DRAW);
  const drawn: { row: Row; index: number; before: Int32Array }[] = [];
  let left = codes;
  for (let index = 0; left.length > 1; index++) {
    const guess = draw(level, seed, FIRST_GUESS_DRAW + index);
    if (index === POOL || guess === code) return undefined;
    const row = { guess, clue: score(code, guess, board.clues) };
    drawn.push({ row, index, before: left });
    left = narrow(board, left, row);
  }
  // A row is needed if, without it, the rows before it and the needed rows after it leave several
  // codes. Going backwards means that `before` already holds what the earlier rows leave.
  const needed: typeof drawn = [];
  for (const each of drawn.toReversed()) {
    const without = needed.reduce((rest, { row }) => narrow(board, rest, row), each.before);
    if (without.length > 1) needed.push(each);
  }
  return needed.map(({ index }) => index);
}

/** A number with a bit set for each index, which is how a puzzle's ID holds its rows. */
function maskOf(indexes: readonly number[]): number {
  return sum(indexes.map((index) => 1 << index));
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
    if (kept && kept.length > 1 && kept.length < boardAt(level).tries)
      return puzzleOf(level, seed, maskOf(kept));
  }
}

export function makePuzzle(level: number, randomBelow: (limit: number) => number): LogicPuzzle {
  const codes = everyCode(boardAt(level));
  for (;;) {
    const puzzle = anyPuzzle(level, randomBelow, codes);
    if (suitsItsLevel(puzzle)) return puzzle;
  }
}

/** Reads a game's ID or a puzzle's, on its own or in a shared message. */
export function parseAnyId(typed: string): HiddenCode | LogicPuzzle {
  const puzzle = attempt(() => parsePuzzleId(typed));
  if (!(puzzle instanceof InputError) && codesLeft(puzzle.board, givenRows(puzzle)).length === 1)
    return puzzle;
  const gameOrError = attempt(() => parseGameId(typed));
  if (!(gameOrError instanceof InputError)) return gameOrError;
  const meantAsPuzzle =
    typed.replace(SPACES_AND_DASHES, '').length === PUZZLE_ID_LENGTH || PUZZLE_ID_SHAPE.test(typed);
  throw meantAsPuzzle ? new Refusal(sentence('puzzle-id-fails-check')) : gameOrError;
}

/** Either kind of ID, written as the app writes it. */
export function cleanId(typed: string): string {
  const found = parseAnyId(typed);
  return 'id' in found ? found.id : formatGameId(found);
}

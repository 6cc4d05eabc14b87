// A puzzle's ID holds its level, a seed, and which of the seed's guesses are its rows. So it does not
// depend on how puzzles are chosen. It means the same puzzle for ever: no number in this file may change.
import * as v from 'valibot';
import { hashText } from '../base/text.ts';
import type { Board } from './board.ts';
import { type Code, codeAt, countCodes } from './code.ts';
import type { HiddenCode } from './game-id.ts';
import { rowsOf } from './game.ts';
import { findId, formatId } from './id-text.ts';
import type { Row } from './score.ts';

/** A few rows that exactly one code fits. */
export interface LogicPuzzle extends HiddenCode {
  readonly id: string;
  readonly level: number;
  readonly guesses: readonly Code[];
}

/** Positions and symbols, for each level from 1. */
const SIZES = [
  [3, 4],
  [3, 5],
  [4, 5],
  [4, 6],
  [4, 6],
  [5, 5],
  [5, 5],
  [5, 6],
] as const;
export const TOP_LEVEL = SIZES.length;
export const MOST_ROWS = 5;
/** A seed gives a code and this many guesses, of which the ID keeps some. */
export const POOL = 12;
export const SEEDS = 2 ** 28;
/** The ID has room for more levels than there are. */
const LEVELS_POSSIBLE = 32;
export const PUZZLE_ID_LENGTH = 10;

export const levelSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL));

export function boardAt(level: number): Board {
  const [positions, symbols] = SIZES[level - 1]!;
  return {
    positions,
    symbols,
    tries: MOST_ROWS + 1,
    repeats: true,
    clues: 'standard',
    layout: 'wbmind',
  };
}

/** One of the codes that a seed gives. Index 0 is the secret, and 1 to `POOL` are the guesses. */
export function draw(level: number, seed: number, index: number): Code {
  const board = boardAt(level);
  return codeAt(board, hashText(`sidemind puzzle ${level} ${seed} ${index}`) % countCodes(board));
}

/** `kept` has a bit for each guess of the pool. */
export function puzzleOf(level: number, seed: number, kept: number): LogicPuzzle {
  const guesses: Code[] = [];
  for (let i = 0; i < POOL; i++) {
    if ((kept >> i) & 1) guesses.push(draw(level, seed, i + 1));
  }
  const seedAndRows = seed * 2 ** POOL + kept;
  const id = formatId(seedAndRows * LEVELS_POSSIBLE + (level - 1), PUZZLE_ID_LENGTH);
  return { id, level, board: boardAt(level), code: draw(level, seed, 0), guesses };
}

function unpack(body: number): LogicPuzzle | undefined {
  // The lowest digit is the level, less one.
  const level = (body % LEVELS_POSSIBLE) + 1;
  if (level > TOP_LEVEL) return undefined;
  const seedAndRows = Math.floor(body / LEVELS_POSSIBLE);
  const seed = Math.floor(seedAndRows / 2 ** POOL);
  const kept = seedAndRows % 2 ** POOL;

  const puzzle = puzzleOf(level, seed, kept);
  const { guesses, code } = puzzle;
  const allDiffer = new Set([code, ...guesses]).size === guesses.length + 1;
  return allDiffer && guesses.length <= MOST_ROWS ? puzzle : undefined;
}

/** Checks only the ID's form. `parseAnyId` also checks that one code fits. */
export function parsePuzzleId(typed: string): LogicPuzzle {
  return findId(typed, PUZZLE_ID_LENGTH, unpack);
}

/** The rows that the player is shown, with their clues. */
export const givenRows = ({ board, code, guesses }: LogicPuzzle): Row[] =>
  rowsOf({ board, code, moves: guesses });

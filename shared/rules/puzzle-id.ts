// A puzzle's ID holds its level, a seed, and which of the seed's guesses are its rows. So it does not
// depend on how puzzles are chosen. It means the same puzzle for ever: no number in this file may change.
import * as v from 'valibot';
import { hashText } from '../base/text.ts';
import { alphabet, type Board } from './board.ts';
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
  /** It is another puzzle in disguise, with its symbols and positions moved about. */
  readonly isShuffled?: true;
}

/** The most rows that a puzzle has, on all but the largest boards. */
const MOST_ROWS = 5;

/** A puzzle has one try after its rows, so `tries` is one more than the most rows. */
function letters(positions: number, symbols: number, mostRows = MOST_ROWS): Board {
  const tries = mostRows + 1;
  return { positions, symbols, tries, repeats: true, clues: 'standard', layout: 'wbmind' };
}

/** A combination lock: digits, all different. */
function lock(positions: number, mostRows: number): Board {
  return { ...letters(positions, 10, mostRows), repeats: false, layout: 'masterbrain' };
}

/** The board of each level, from 1. A new level can only be added at the end. */
const BOARDS = [
  letters(3, 4),
  letters(3, 5),
  letters(4, 5),
  letters(4, 6),
  letters(4, 6),
  letters(5, 5),
  letters(5, 5),
  letters(5, 6),
  lock(3, 5),
  letters(4, 8, 6),
  lock(4, 6),
  letters(5, 7, 6),
];
export const TOP_LEVEL = BOARDS.length;
/** A seed gives a code and this many guesses, of which the ID keeps some. */
export const POOL = 12;
export const SEEDS = 2 ** 28;
/** The ID has room for more levels than there are. */
const LEVELS_POSSIBLE = 32;
/** A shuffled puzzle has its original's ID, with this added to the level. */
const SHUFFLED = 16;
export const PUZZLE_ID_LENGTH = 10;

export const levelSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(TOP_LEVEL));

export function boardAt(level: number): Board {
  return BOARDS[level - 1]!;
}

/** One of the codes that a seed gives. Index 0 is the secret, and 1 to `POOL` are the guesses. */
export function draw(level: number, seed: number, index: number): Code {
  const board = boardAt(level);
  return codeAt(board, hashText(`sidemind puzzle ${level} ${seed} ${index}`) % countCodes(board));
}

/** `kept` has a bit for each guess of the pool, which is set if that guess is one of the puzzle's rows. */
export function puzzleOf(level: number, seed: number, kept: number): LogicPuzzle {
  const guesses: Code[] = [];
  for (let i = 0; i < POOL; i++) {
    if ((kept >> i) & 1) guesses.push(draw(level, seed, i + 1));
  }
  const seedAndRows = seed * 2 ** POOL + kept;
  const id = formatId(seedAndRows * LEVELS_POSSIBLE + (level - 1), PUZZLE_ID_LENGTH);
  return { id, level, board: boardAt(level), code: draw(level, seed, 0), guesses };
}

/** Sattolo's shuffle, which leaves nothing in its place. The same key gives the same order. */
function derange<T>(items: readonly T[], key: string): T[] {
  const moved = [...items];
  for (let i = moved.length - 1; i > 0; i--) {
    const other = hashText(`sidemind shuffle ${key} ${i}`) % i;
    const held = moved[i]!;
    moved[i] = moved[other]!;
    moved[other] = held;
  }
  return moved;
}

/** The same puzzle to reason about, with an answer that cannot be remembered. */
export function shuffled(puzzle: LogicPuzzle): LogicPuzzle {
  if (puzzle.isShuffled) return puzzle;
  const symbols = [...alphabet(puzzle.board)];
  const newSymbols = derange(symbols, `symbols ${puzzle.id}`);
  const order = derange([...[...puzzle.code].keys()], `positions ${puzzle.id}`);
  const disguise = (code: Code): Code =>
    order.map((position) => newSymbols[symbols.indexOf(code[position]!)]).join('') as Code;

  // Reads the ID back into the number that it spells.
  const { body } = findId(puzzle.id, PUZZLE_ID_LENGTH, (number) => ({ body: number }));
  return {
    ...puzzle,
    id: formatId(body + SHUFFLED, PUZZLE_ID_LENGTH),
    code: disguise(puzzle.code),
    guesses: puzzle.guesses.map(disguise),
    isShuffled: true,
  };
}

function unpack(body: number): LogicPuzzle | undefined {
  const level = (body % SHUFFLED) + 1;
  if (level > TOP_LEVEL) return undefined;
  const seedAndRows = Math.floor(body / LEVELS_POSSIBLE);
  const seed = Math.floor(seedAndRows / 2 ** POOL);
  const kept = seedAndRows % 2 ** POOL;

  const puzzle = puzzleOf(level, seed, kept);
  const { guesses, code } = puzzle;
  const allDiffer = new Set([code, ...guesses]).size === guesses.length + 1;
  if (!allDiffer || guesses.length >= puzzle.board.tries) return undefined;
  return body % LEVELS_POSSIBLE >= SHUFFLED ? shuffled(puzzle) : puzzle;
}

/** Checks only the ID's form. `parseAnyId` also checks that one code fits. */
export function parsePuzzleId(typed: string): LogicPuzzle {
  return findId(typed, PUZZLE_ID_LENGTH, unpack);
}

/** The rows that the player is shown, with their clues. */
export const givenRows = ({ board, code, guesses }: LogicPuzzle): Row[] =>
  rowsOf({ board, code, moves: guesses });

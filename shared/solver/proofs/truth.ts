// What the rows really show, found by trying every code.
import { alphabet, type Board } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import type { Notes, Range } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { codesLeft, unpack } from '../packed.ts';

/** This many codes fit in the message area. */
export const MOST_LISTED = 12;

export interface Survey {
  readonly remaining: number;
  /** Empty, if they are too many to list. */
  readonly codes: readonly Code[];
}

export function surveyOf(board: Board, codes: Int32Array): Survey {
  const listed = codes.length <= MOST_LISTED ? [...codes] : [];
  return { remaining: codes.length, codes: listed.map((code) => unpack(board, code)) };
}

export function survey(board: Board, rows: readonly Row[]): Survey {
  return surveyOf(board, codesLeft(board, rows));
}

/** The tightest notes that allow all of these packed codes. */
export function notesFrom(board: Board, codes: Int32Array): Notes {
  const symbols = [...alphabet(board)];
  // For each position, a bit for each symbol that some code has there.
  const seen = new Int32Array(board.positions);
  const least = new Int32Array(board.symbols).fill(board.positions);
  const most = new Int32Array(board.symbols);
  const copies = new Int32Array(board.symbols);
  for (const code of codes) {
    copies.fill(0);
    for (let position = 0; position < board.positions; position++) {
      // A packed code has four bits for each symbol, the first position highest.
      const symbol = (code >> (4 * (board.positions - 1 - position))) & 15;
      seen[position]! |= 1 << symbol;
      copies[symbol]!++;
    }
    for (let symbol = 0; symbol < board.symbols; symbol++) {
      least[symbol] = Math.min(least[symbol]!, copies[symbol]!);
      most[symbol] = Math.max(most[symbol]!, copies[symbol]!);
    }
  }
  const positions = [...seen].map((mask) => symbols.filter((_, i) => (mask >> i) & 1).join(''));
  const counts = symbols.map((symbol, i): [string, Range] => [symbol, [least[i]!, most[i]!]]);
  return { positions, counts: Object.fromEntries(counts) };
}

// A step of a proof as one argument, which a hint shows whole.
import type { Board } from '../rules/board.ts';
import type { Notes, Range } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Step } from '../solver/proofs/proof.ts';
import type { StepTechnique } from '../solver/proofs/techniques.ts';
import { type Line, linesOf } from './proofs.ts';

export interface Reasoning {
  readonly technique: StepTechnique;
  /** Counts the steps that Hint has given in this turn, from 1. */
  readonly number: number;
  readonly lines: readonly Line[];
}

export function reasoningOf(
  board: Board,
  rows: readonly Row[],
  step: Step,
  number: number,
): Reasoning {
  // The board shows what an aside would read out.
  const lines = linesOf(board, rows, step).filter(({ isAside }) => !isAside);
  return { technique: step.technique, number, lines };
}

/** A Suppose can break by needing two of a symbol where one is allowed. "2 to 1" becomes "at least 2". */
function withReadableCounts(notes: Notes): Notes {
  const counts = Object.entries(notes.counts).map(([symbol, [least, most]]): [string, Range] => [
    symbol,
    [least, least > most ? notes.positions.length : most],
  ]);
  return { ...notes, counts: Object.fromEntries(counts) };
}

/** What the board lights for these lines. A Suppose is shown as far as they take it. */
export function litBy(lines: readonly Line[]): Pick<Line, 'rows' | 'pegs' | 'supposed'> {
  const rows = [...new Set(lines.flatMap((line) => line.rows))];
  const pegs = rows.map((row) => [
    ...new Set(lines.flatMap((line) => line.pegs[line.rows.indexOf(row)] ?? [])),
  ]);
  const supposed = lines.findLast((line) => line.supposed)?.supposed;
  return { rows, pegs, supposed: supposed && withReadableCounts(supposed) };
}

// A whole chain of reasons, for `sidemind explain` and the Reasons page.
import type { Board } from '../rules/board.ts';
import { type Notes, openNotes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Link } from '../solver/reasons/chain.ts';
import { pegsOf } from '../solver/reasons/step.ts';
import { describeStep } from './reasons.ts';

interface Explained extends Notes {
  readonly rows: readonly number[];
  readonly pegs: readonly (readonly number[])[];
  readonly text: string;
}

/** What follows from the notes alone is told as the end of the step that led to it. */
export function explanationOf(
  board: Board,
  rows: readonly Row[],
  chain: readonly Link[],
): Explained[] {
  const steps: Explained[] = [];
  for (const [i, link] of chain.entries()) {
    const text = describeStep(link, rows, chain[i - 1]?.after ?? openNotes(board));
    const earlier = link.rows.length === 0 ? steps.pop() : undefined;
    steps.push(
      earlier
        ? { ...earlier, text: `${earlier.text} ${text}`, ...link.after }
        : { rows: link.rows, pegs: pegsOf(link, rows), text, ...link.after },
    );
  }
  return steps;
}

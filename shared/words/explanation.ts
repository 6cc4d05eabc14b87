// A whole chain of reasons, for `sidemind explain` and the Reasons page.
import type { Board } from '../rules/board.ts';
import { factsBeyond, isOut, type Notes, openNotes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import { isSolved, type Link } from '../solver/reasons/chain.ts';
import { pegsOf } from '../solver/reasons/step.ts';
import { describeFacts } from './facts.ts';
import { describeStep, sentence } from './reasons.ts';

export interface ExplainedStep extends Notes {
  readonly rows: readonly number[];
  readonly pegs: readonly (readonly number[])[];
  readonly text: string;
}

/** What a step settles or rules out without saying so. On the board, the marks show it. */
function knockOn({ facts, after, why }: Link, before: Notes): string[] {
  if (why.pattern === 'all-scored') return [];
  const unsaid = factsBeyond(before, after).filter((fact) =>
    facts.every((said) => JSON.stringify(said) !== JSON.stringify(fact)),
  );
  const [settled, out] = [unsaid.filter(({ type }) => type === 'is'), unsaid.filter(isOut)];
  return [
    ...(settled.length > 0 ? [sentence(`by elimination, ${describeFacts(settled)}`)] : []),
    ...(out.length > 0 && !isSolved(after)
      ? [sentence(`with no place left, ${describeFacts(out)}`)]
      : []),
  ];
}

/** What follows from the notes alone is told as the end of the step that led to it. */
export function explanationOf(
  board: Board,
  rows: readonly Row[],
  chain: readonly Link[],
): ExplainedStep[] {
  const steps: ExplainedStep[] = [];
  for (const [i, link] of chain.entries()) {
    const before = chain[i - 1]?.after ?? openNotes(board);
    const text = [describeStep(link, rows, before), ...knockOn(link, before)].join(' ');
    const earlier = link.rows.length === 0 ? steps.pop() : undefined;
    steps.push(
      earlier
        ? { ...earlier, text: `${earlier.text} ${text}`, ...link.after }
        : { rows: link.rows, pegs: pegsOf(link, rows), text, ...link.after },
    );
  }
  return steps;
}

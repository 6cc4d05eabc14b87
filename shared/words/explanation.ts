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
function sideEffects({ facts, after, why }: Link, before: Notes): string[] {
  if (why.pattern === 'all-scored') return [];
  const unsaid = factsBeyond(before, after).filter((fact) =>
    facts.every((said) => JSON.stringify(said) !== JSON.stringify(fact)),
  );
  const settled = unsaid.filter(({ type }) => type === 'is');
  const out = unsaid.filter(isOut);
  const sentences: string[] = [];
  if (settled.length > 0) sentences.push(sentence(`by elimination, ${describeFacts(settled)}`));
  if (out.length > 0 && !isSolved(after)) {
    sentences.push(sentence(`with no place left, ${describeFacts(out)}`));
  }
  return sentences;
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
    const text = [describeStep(link, rows, before), ...sideEffects(link, before)].join(' ');
    const earlier = link.rows.length === 0 ? steps.pop() : undefined;
    if (earlier) steps.push({ ...earlier, text: `${earlier.text} ${text}`, ...link.after });
    else steps.push({ rows: link.rows, pegs: pegsOf(link, rows), text, ...link.after });
  }
  return steps;
}

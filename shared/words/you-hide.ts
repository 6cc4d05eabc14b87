import { formatCount, listOf } from '../base/text.ts';
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import type { Fact } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Suggestion } from '../solver/hint.ts';
import { describeFacts } from './facts.ts';

/** What Ami says when it is her turn to guess, and the guess if she has one. */
export function amiOnTurn(
  board: Board,
  rows: readonly Row[],
  next: Suggestion | undefined,
  conflict: readonly number[],
  news: readonly Fact[] = [],
): { text: string; guess?: Code } {
  if (!next) {
    const numbers = listOf(
      conflict.map((index) => index + 1),
      'and',
    );
    return { text: `Clues ${numbers} contradict each other. Correct a row, or tell me the code.` };
  }
  if (rows.at(-1)?.clue.black === board.positions)
    return { text: `Got it in ${rows.length}! Thank you for the game.` };
  if (rows.length >= board.tries) return { text: 'I am out of tries. Well hidden!' };
  const left =
    next.remaining === 1 ? 'Only one fits.' : `${formatCount(next.remaining)} codes fit.`;
  const learnt = news.length > 0 && next.remaining > 1 ? `So ${describeFacts(news)}. ` : '';
  const lead = rows.length === 0 ? 'Think of a code.' : learnt + left;
  return { text: `${lead} What is the clue for ${next.guess}?`, guess: next.guess };
}

// What Ami says when the player hides the code and she guesses.
import { list, paragraph, type Sentence, sentence } from '../base/sentence.ts';
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import type { Fact } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Suggestion } from '../solver/hint.ts';
import { describeFacts } from './facts.ts';

/**
 * Her words, and her guess if she has one. With no `next` guess, the rows in `conflict` contradict
 * each other. `news` is what the last clue has taught her.
 */
export function amiOnTurn(
  board: Board,
  rows: readonly Row[],
  next: Suggestion | undefined,
  conflict: readonly number[],
  news: readonly Fact[] = [],
): { words: Sentence; guess?: Code } {
  if (!next) {
    const numbers = conflict.map((index) => index + 1);
    return { words: sentence('hiding-conflict', { rows: list(numbers, 'and') }) };
  }
  if (rows.at(-1)?.clue.black === board.positions) {
    return { words: sentence('hiding-found', { guesses: rows.length }) };
  }
  if (rows.length >= board.tries) return { words: sentence('hiding-out-of-tries') };

  const { guess, remaining } = next;
  const words: Sentence[] = [];
  if (news.length > 0 && remaining > 1) {
    words.push(sentence('proof-so', { conclusion: describeFacts(news) }));
  }
  if (rows.length === 0) words.push(sentence('hiding-think'));
  else words.push(sentence('hiding-codes-fit', { count: remaining }));
  words.push(sentence('hiding-ask', { guess }));
  return { words: paragraph(words), guess };
}

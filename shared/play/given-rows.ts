// What puzzles and lessons share: their rows are given, and the player names the code that fits.
import { paragraph, type Sentence, sentence } from '../base/sentence.ts';
import type { Code } from '../rules/code.ts';
import { type Game, rowsOf } from '../rules/game.ts';
import { clueSentence, rowRulingOut, rowSentence, score } from '../rules/score.ts';
import type { Message } from './answer.ts';

/** Names the row that rules an answer out. Nothing, if the answer is right. */
export function whyWrong(
  game: Game,
  guess: Code,
  id: 'puzzle-missed' | 'lesson-missed' | 'climb-missed',
): Message | undefined {
  const rows = rowsOf(game);
  const against = rowRulingOut(guess, rows, game.board.clues);
  if (against === undefined) return undefined;
  const clue = clueSentence(score(guess, rows[against]!.guess, game.board.clues));
  return {
    sentence: sentence(id, { guess, row: against + 1, clue }),
    rows: [against],
    offer: { type: 'reasons' },
  };
}

/** For a screen reader: an opening, and then every row. */
export function describeRows(opening: Sentence, game: Game): Sentence {
  const rows = rowsOf(game).map((row, index) => rowSentence(row, index));
  return paragraph([opening, ...rows.map((words) => sentence('with-full-stop', { words }))]);
}

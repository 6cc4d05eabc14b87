// The board's description, which a screen reader says on reaching it and whenever it changes.
import { paragraph, type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import { rowSentence } from '../../shared/rules/score.ts';
import { describePosition } from '../../shared/words/messages.ts';

function everyRow({ rows }: GameView): Sentence[] {
  return rows.map((row, index) => sentence('with-full-stop', { words: rowSentence(row, index) }));
}

/** For someone who comes back to the board. */
export function fullDescription(game: GameView): Sentence {
  if (!game.introduction) return describePosition(game);
  const opening = game.status === 'playing' ? game.introduction : sentence('game-is-over');
  return paragraph([opening, ...everyRow(game)]);
}

/** For someone who is on the board. It leaves out what the live regions have just told them. */
export function briefDescription(game: GameView): Sentence {
  if (game.status !== 'playing') return sentence('game-is-over');
  if (game.introduction) return paragraph(everyRow(game));
  return sentence('try-count', { number: game.rows.length + 1, tries: game.board.tries });
}

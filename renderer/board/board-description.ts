// The board's description, which a screen reader says on reaching it and whenever it changes.
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import { describeSituation } from '../../shared/words/messages.ts';

/** For someone who comes back to the board. */
export function fullDescription(game: GameView): Sentence {
  return game.introduction ?? describeSituation(game);
}

/** For someone who is on the board. It leaves out what the live regions have just told them. */
export function briefDescription(game: GameView): Sentence {
  if (game.status !== 'playing') return sentence('game-is-over');
  if (game.progress) return game.progress;
  return sentence('try-count', { number: game.rows.length + 1, tries: game.board.tries });
}

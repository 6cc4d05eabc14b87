// The text that Share copies.
import type { Sentence } from '../base/sentence.ts';
import { shareGame } from '../play/kinds/guessing.ts';
import type { Game } from '../rules/game.ts';
import { translate } from './translate.ts';

export function linesOf(sentences: readonly Sentence[]): string {
  return sentences.map((line) => translate(line)).join('\n');
}

export function shareText(game: Game): string {
  return linesOf(shareGame(game));
}

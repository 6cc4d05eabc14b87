import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Game } from '../rules/game.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

/** One line of the history. */
export const recordFormat: Format<Game> = {
  parse: (line) => loadFinishedGame(parseVersioned(line)),
  format: (game) => formatVersioned(storeGame(game)),
};

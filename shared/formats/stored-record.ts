import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Game } from '../rules/game.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const VERSION = 1;

/** One line of the history. */
export const recordFormat: Format<Game> = {
  parse: (line) => loadFinishedGame(parseVersioned(line, VERSION)),
  format: (game) => formatVersioned(VERSION, storeGame(game)),
};

// The stored formats, each a parse/format pair. docs/formats.md describes them.
import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Game } from '../rules/game.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

export {
  mergePreferences,
  type Preferences,
  preferencesFormat,
  withSettings,
} from './preferences.ts';
export { type Format, formatVersioned, parseVersioned };

/** One line of the history. */
export const recordFormat: Format<Game> = {
  parse: (line) => loadFinishedGame(parseVersioned(line)),
  format: (game) => formatVersioned(storeGame(game)),
};

// What a table tells the window to show, in English.
import { translate } from '../../shared/words/translate.ts';

const isSentence = (value) => typeof value?.id === 'string' && !('board' in value);

/** A copy in which each sentence is its text. */
export function inWords(value) {
  if (Array.isArray(value)) return value.map(inWords);
  if (typeof value !== 'object' || value === null) return value;
  if (isSentence(value)) return translate(value);
  const fields = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(fields.map(([name, each]) => [name, inWords(each)]));
}

/** All of a player's view but the game itself. */
export function screenOf({ view }) {
  const { id: _id, board: _board, rows: _rows, entry: _entry, code: _code, ...rest } = view;
  return inWords(rest);
}

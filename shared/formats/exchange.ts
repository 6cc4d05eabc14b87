// The history as a file to take away: JSON to import again, CSV for a spreadsheet.
import * as v from 'valibot';
import { dateOf } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { describeBoard } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { type Format, formatVersioned, parseVersioned } from './formats.ts';
import { loadFinishedGame, storeGame } from './stored-game.ts';

const exported = v.object({ games: v.array(v.unknown()) });

/** A file is checked whole before any of it is used. */
export const exportFormat: Format<readonly Game[]> = {
  parse(text) {
    if (text.trim() === '') throw new InputError('it is empty');
    if (text.includes('\0'))
      throw new InputError('it is neither UTF-8 text nor UTF-16 with a byte-order mark');
    if (text.startsWith('id,date,'))
      throw new InputError('it is a CSV export, and only JSON can be imported');
    if (text.startsWith('{"version":1,"id":'))
      throw new InputError('it is a history file; export from its folder first');
    const { games } = schema.check(exported, parseVersioned(text));
    return games.map((game, i) => schema.within(`game ${i + 1}`, () => loadFinishedGame(game)));
  },
  format: (games) => formatVersioned({ games: games.map(storeGame) }, 1),
};

/** Spaced out, a code such as 0123 stays text in a spreadsheet. */
const spaced = (code: string): string => [...code].join(' ');

const COLUMNS: Record<string, (game: Game) => string | number | boolean> = {
  id: ({ id }) => id,
  date: ({ started }) => dateOf(started),
  board: ({ board }) => describeBoard(board),
  positions: ({ board }) => board.positions,
  symbols: ({ board }) => board.symbols,
  tries: ({ board }) => board.tries,
  repeats: ({ board }) => board.repeats,
  clues: ({ board }) => board.clues,
  code: ({ code }) => spaced(code),
  outcome: statusOf,
  guesses: ({ moves }) => moves.length,
  moves: ({ moves }) => moves.map(spaced).join(' | '),
  origin: ({ origin }) => origin,
  assisted: ({ assisted }) => assisted,
  active_seconds: ({ activeMs }) => Math.round(activeMs / 1000),
};

/** An imported id can be any text, and must not become a formula. */
function cell(value: string | number | boolean): string {
  const text = String(value).replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function formatCsv(games: readonly Game[]): string {
  const rows = games.map((game) => Object.values(COLUMNS).map((column) => cell(column(game))));
  // Excel reads a CSV as UTF-8 only if it has a byte-order mark.
  return `\uFEFF${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}

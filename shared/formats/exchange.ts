// The history as a file to take away: JSON to import again, CSV for a spreadsheet.
import { dateOf } from '../base/calendar.ts';
import { describeBoard } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { type Export, parseExport } from './export-reader.ts';
import { type Format, formatVersioned } from './formats.ts';
import { storeGame } from '../play/stored-game.ts';

export const exportFormat: Format<Export> = {
  parse: parseExport,
  format: ({ games, puzzles }) =>
    formatVersioned(
      { games: games.map(storeGame), puzzles: puzzles?.length ? puzzles : undefined },
      1,
    ),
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

// The history as a file to take away: JSON to import again, CSV for a spreadsheet.
import { dateOf } from '../base/calendar.ts';
import { storeGame } from '../play/stored-game.ts';
import { describeBoard } from '../rules/board.ts';
import { type Game, statusOf } from '../rules/game.ts';
import { type Export, parseExport } from './export-reader.ts';
import { listsOf } from './list-item.ts';
import { oldReleaseTakesGame, oldReleaseTakesResult } from './old-release.ts';
import { type Format, formatVersioned } from './versioned.ts';

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** What an old release would refuse goes in `laterGames` and `laterPuzzles`, which it ignores. */
function formatExport(contents: Export): string {
  const { games, puzzles = [], unknownGames = [], unknownPuzzles = [], listItems = [] } = contents;
  const laterGames = games.filter((game) => !oldReleaseTakesGame(game)).map(storeGame);
  const laterPuzzles = puzzles.filter((result) => !oldReleaseTakesResult(result));
  const file = {
    games: games.filter(oldReleaseTakesGame).map(storeGame),
    laterGames: unlessEmpty([...laterGames, ...unknownGames]),
    puzzles: unlessEmpty(puzzles.filter(oldReleaseTakesResult)),
    laterPuzzles: unlessEmpty([...laterPuzzles, ...unknownPuzzles]),
    ...listsOf(listItems),
  };
  return formatVersioned(file, 1);
}

export const exportFormat: Format<Export> = { parse: parseExport, format: formatExport };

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
function formatCell(value: string | number | boolean): string {
  const text = String(value);
  const looksLikeFormula = /^(\s*[=+\-@]|[\t\r])/.test(text);
  const safe = looksLikeFormula ? `'${text}` : text;
  const needsQuotes = /[",;\r\n]/.test(safe);
  return needsQuotes ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function formatCsv(games: readonly Game[]): string {
  const columns = Object.values(COLUMNS);
  const rows = games.map((game) => columns.map((column) => formatCell(column(game))));
  const lines = [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`);
  // Excel reads a CSV as UTF-8 only if it has a byte-order mark.
  return `\uFEFF${lines.join('')}`;
}

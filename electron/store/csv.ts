// A CSV export: one row for each game, for a spreadsheet. Also finds what replacing an older one would lose.
import Papa from 'papaparse';
import { dateOf } from '../../shared/base/calendar.ts';
import { describeBoard } from '../../shared/rules/board.ts';
import { type Game, OUTCOMES, statusOf } from '../../shared/rules/game.ts';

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
const HEADER = Object.keys(COLUMNS);

export function formatCsv(games: readonly Game[]): string {
  const rows = games.map((game) => Object.values(COLUMNS).map((column) => column(game)));
  const text = Papa.unparse([HEADER, ...rows], {
    // An imported ID can be any text, and must not become a formula.
    escapeFormulae: /^(\s*[=+\-@]|[\t\r])/,
    // Some spreadsheets split a row at semicolons too.
    quotes: (cell) => String(cell).includes(';'),
  });
  // Excel reads a CSV as UTF-8 only if it has a byte-order mark.
  return `\uFEFF${text}\r\n`;
}

/** Undefined unless the text has our columns and no others. */
function rowsOf(text: string): Record<string, string>[] | undefined {
  const options = { header: true, skipEmptyLines: 'greedy' } as const;
  const { data, errors, meta } = Papa.parse<Record<string, string>>(text, options);
  return errors.length === 0 && meta.fields?.join() === HEADER.join() ? data : undefined;
}

/**
 * How many games of an older CSV a new one lacks, has with a worse outcome, or no longer marks as
 * assisted. Undefined if the older text is not one of our exports.
 */
export function countMissingRows(text: string, oldText: string): number | undefined {
  const ours = new Map(rowsOf(text)?.map((row) => [row.id, row]));
  // The best outcome has the lowest rank.
  const rankOf = ({ outcome }: Record<string, string>): number =>
    OUTCOMES.findIndex((each) => each === outcome);
  const hadHelp = ({ assisted = '' }: Record<string, string>): boolean => /^true$/i.test(assisted);
  return rowsOf(oldText)?.filter((old) => {
    const row = ours.get(old.id);
    return !row || rankOf(old) < rankOf(row) || (hadHelp(old) && !hadHelp(row));
  }).length;
}

// games.json. Other kinds of game stand apart, where a release that lacks them looks past them.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import type { Entry } from '../play/entry.ts';
import { noMarks } from '../play/marks.ts';
import {
  type BoardTable,
  type GuessingTable,
  isGuessing,
  type Session,
  type Table,
  tablesOf,
} from '../play/session.ts';
import { hidingTable } from '../play/you-hide.ts';
import { boardSchema, LIMITS } from '../rules/board.ts';
import { formatRow, parseRow } from '../rules/clue-text.ts';
import { symbolProblem } from '../rules/code.ts';
import type { Game } from '../rules/game.ts';
import { parsePuzzleId } from '../rules/puzzle-id.ts';
import { type Format, formatVersioned, parseVersioned } from './formats.ts';
import { loadFinishedGame, loadGame, storeGame } from '../play/stored-game.ts';
import { loadResult } from './stored-result.ts';

const storedTable = v.object({
  game: v.unknown(),
  entry: v.object({
    row: v.array(v.nullable(v.string())),
    cursor: schema.count,
    held: v.array(schema.count),
    crossed: v.array(v.string()),
    struck: v.optional(v.array(v.string())),
    counts: v.optional(v.record(v.string(), v.strictTuple([schema.count, schema.count]))),
  }),
});

function fits({ row, cursor, held, crossed, struck, counts }: Entry, { board }: Game): boolean {
  return (
    row.length === board.positions &&
    struck.length === board.positions &&
    Object.values(counts).every(([least, most]) => least <= most && most <= board.positions) &&
    [cursor, ...held].every((position) => position < board.positions) &&
    [...row, ...crossed, ...struck.join(''), ...Object.keys(counts)].every(
      (symbol) => symbol === null || !symbolProblem(board, symbol),
    )
  );
}

function loadTable(stored: v.InferOutput<typeof storedTable>): GuessingTable {
  const game = loadGame(stored.game);
  const entry = { ...noMarks(game.board), ...stored.entry };
  if (!fits(entry, game)) throw new InputError('a row does not fit its board');
  return { kind: 'guessing', game, entry };
}

const storeTable = ({ game, entry }: BoardTable): object => ({ game: storeGame(game), entry });

const storedOther = v.variant('kind', [
  v.object({
    kind: v.literal('hiding'),
    id: schema.text,
    board: boardSchema,
    rows: v.pipe(v.array(v.string()), v.maxLength(LIMITS.tries.max)),
  }),
  v.object({ kind: v.literal('practice'), ...storedTable.entries }),
  v.object({
    kind: v.literal('puzzle'),
    ...storedTable.entries,
    puzzle: v.string(),
    missed: v.boolean(),
  }),
]);
type StoredOther = v.InferOutput<typeof storedOther>;

function loadOther(stored: StoredOther): Table {
  if (stored.kind === 'hiding') {
    const { id, board, rows } = stored;
    return hidingTable({ id, board, rows: rows.map((row) => parseRow(board, row)) });
  }
  const { game, entry } = loadTable(stored);
  if (stored.kind === 'practice') return { kind: 'practice', game, entry };
  return {
    kind: 'puzzle',
    game,
    entry,
    puzzle: parsePuzzleId(stored.puzzle),
    missed: stored.missed,
  };
}

function storeOther(table: Exclude<Table, GuessingTable>): object {
  const { kind, game } = table;
  if (kind === 'hiding') return { kind, ...game, rows: game.rows.map(formatRow) };
  return {
    kind,
    ...storeTable(table),
    ...(kind === 'puzzle' && { puzzle: table.puzzle.id, missed: table.missed }),
  };
}

const storedSession = v.object({
  current: storedTable,
  others: v.array(storedTable),
  otherKinds: v.optional(v.array(storedOther), []),
  otherKindInFront: v.optional(v.boolean()),
  unrecorded: v.array(v.unknown()),
  unrecordedPuzzles: v.optional(v.array(v.unknown())),
  taught: v.boolean(),
  offered: v.optional(v.boolean()),
});

export const sessionFormat: Format<Session> = {
  parse(text) {
    const stored = schema.check(storedSession, parseVersioned(text));
    const [first, otherKinds] = [loadTable(stored.current), stored.otherKinds.map(loadOther)];
    const current = (stored.otherKindInFront && otherKinds[0]) || first;
    const tables = [first, ...stored.others.map(loadTable), ...otherKinds];
    return {
      current,
      others: tables.filter((table) => table !== current),
      unrecorded: stored.unrecorded.map(loadFinishedGame),
      unrecordedPuzzles: stored.unrecordedPuzzles?.map(loadResult),
      taught: stored.taught,
      offered: stored.offered,
    };
  },
  format(session) {
    const [current, ...others] = tablesOf(session).filter(isGuessing).map(storeTable);
    return formatVersioned({
      current,
      others,
      otherKinds: tablesOf(session)
        .filter((table) => !isGuessing(table))
        .map(storeOther),
      otherKindInFront: !isGuessing(session.current),
      unrecorded: session.unrecorded.map(storeGame),
      unrecordedPuzzles: session.unrecordedPuzzles,
      taught: session.taught,
      offered: session.offered,
    });
  },
};

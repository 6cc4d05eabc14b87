// What the kinds of game that are played on the board have in common. A kind spreads `BOARD_KIND`
// into its own definition, and then changes what it needs to.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import { type Board, boardName } from '../rules/board.ts';
import { type Code, codeAt, countCodes, symbolRefusal } from '../rules/code.ts';
import { formatGameId, type HiddenCode } from '../rules/game-id.ts';
import {
  type Game,
  type Origin,
  playedGame,
  playGuess,
  startGame,
  statusOf,
} from '../rules/game.ts';
import { emptyEntry, type Entry, nextEntry } from './entry.ts';
import type { Kind } from './kind.ts';
import { noNotes, strokeSchema } from './pencil.ts';
import { loadGame, storeGame } from './stored-game.ts';
import { suitsBoard } from './suppose.ts';
import type { GameView } from './table-view.ts';
import type { BoardTable } from './table.ts';
import { notesToUndo } from './undo.ts';
import type { World } from './world.ts';

/** A table without its `kind`, which whoever deals it adds. */
type NewTable = Omit<BoardTable, 'kind'>;

export function newTable(hidden: HiddenCode, origin: Origin, world: World): NewTable {
  const game = startGame(hidden, origin, world.uniqueId(), world.now());
  return { game, entry: emptyEntry(hidden.board) };
}

/** A table with a code drawn at random. */
export function randomTable(board: Board, world: World): NewTable {
  const code = codeAt(board, world.randomBelow(countCodes(board)));
  return newTable({ board, code }, 'random', world);
}

/** Plays a guess in the usual way: it earns a clue, and a new row starts. */
export function playRow<T extends BoardTable>(table: T, guess: Code): T {
  const entry = nextEntry(table.entry);
  const undoable = notesToUndo(table.undoable ?? [], entry);
  return { ...table, game: playGuess(table.game, guess), entry, undoable };
}

const storedTable = v.object({
  game: v.unknown(),
  entry: v.object({
    row: v.array(v.nullable(v.string())),
    cursor: schema.count,
    held: v.array(schema.count),
    crossed: v.array(v.string()),
    struck: v.optional(v.array(v.string())),
    counts: v.optional(v.record(v.string(), v.strictTuple([schema.count, schema.count]))),
    supposed: v.optional(v.array(strokeSchema)),
  }),
  erasures: v.optional(v.record(v.string(), schema.count)),
});

function fitsBoard(entry: Entry, board: Board): boolean {
  const { row, cursor, held, crossed, struck, counts, supposed = [] } = entry;
  const ofSuppose = supposed.map(({ symbol }) => symbol);
  const symbols = [...row, ...crossed, ...struck.join(''), ...Object.keys(counts), ...ofSuppose];
  return (
    supposed.every((stroke) => suitsBoard(stroke, board)) &&
    row.length === board.positions &&
    struck.length === board.positions &&
    Object.values(counts).every(([least, most]) => least <= most && most <= board.positions) &&
    [cursor, ...held].every((position) => position < board.positions) &&
    symbols.every((symbol) => symbol === null || !symbolRefusal(board, symbol))
  );
}

export function loadBoardTable(data: unknown): NewTable {
  const stored = schema.check(storedTable, data);
  const game = loadGame(stored.game);
  const entry = { ...noNotes(game.board), ...stored.entry };
  if (!fitsBoard(entry, game.board)) throw new InputError('a row does not fit its board');
  return { game, entry, erasures: stored.erasures };
}

export function storeBoardTable({ game, entry, erasures }: BoardTable): object {
  return { game: storeGame(game), entry, erasures };
}

/** What a finished game came to. `win` is what to say if it was won. */
export function describeEnd(game: Game, win: Sentence): Sentence | undefined {
  const status = statusOf(game);
  if (status === 'playing') return undefined;
  return status === 'won' ? win : sentence(`end-${status}`, { code: game.code });
}

/** The usual view, which a kind can spread into its own. */
export function boardView({ game, entry }: BoardTable): GameView {
  return {
    ...playedGame(game),
    screen: 'board',
    caption: { title: boardName(game.board) },
    entry,
    result: describeEnd(game, sentence('end-won', { guesses: game.moves.length })),
    showsEmptyRows: true,
    review: { page: 'review', isOpen: statusOf(game) !== 'playing' },
    canShare: false,
    nextLabel: 'new-game',
  };
}

export function gameIdOf(hidden: HiddenCode): { id: string; copied: Sentence } {
  const id = formatGameId(hidden);
  return { id, copied: sentence('copied-game-id', { id }) };
}

export const BOARD_KIND = {
  isRecorded: false,
  isCoached: true,
  hasOwnBoard: false,
  store: storeBoardTable,
  load: loadBoardTable,
  view: boardView,
  movesOf: ({ game }) => game.moves,
} satisfies Kind<BoardTable>;

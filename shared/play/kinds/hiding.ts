// You hide, Ami guesses: the player thinks of a code and gives the clues. Ami's next guess is not
// stored, since the window's solver works it out from the rows.
import * as v from 'valibot';
import { Refusal } from '../../base/refusal.ts';
import { check, count, tagged, text } from '../../base/schemas.ts';
import { sentence } from '../../base/sentence.ts';
import { type Board, boardName, boardSchema, LIMITS } from '../../rules/board.ts';
import { formatRow, parseRow } from '../../rules/row-text.ts';
import { parseCode } from '../../rules/code.ts';
import { type Clue, clueSentence, type Row, rowRulingOut, score } from '../../rules/score.ts';
import { isPossibleClue } from '../../solver/conflict.ts';
import type { Kind, TableChange } from '../kind.ts';
import type { Table } from '../table.ts';

interface HidingTable extends Table {
  readonly game: { readonly id: string; readonly board: Board; readonly rows: readonly Row[] };
  /** The half-built clue. */
  readonly draft: Clue;
  /** Typed digits give the black squares first, then the white. */
  readonly nextDigit: keyof Clue;
  /** The earlier row whose clue is being corrected. */
  readonly correcting: number | null;
}

type Change = TableChange<HidingTable>;

const NO_SQUARES: Clue = { black: 0, white: 0 };
const NO_DRAFT = { draft: NO_SQUARES, nextDigit: 'black', correcting: null } as const;

const colour = v.picklist(['black', 'white']);

export const hidingIntent = v.variant('type', [
  tagged('set-squares', { colour: v.optional(colour), count }),
  tagged('add-square', { colour }),
  tagged('clear-clue', {}),
  tagged('correct-row', { row: count }),
  tagged('give-clue', { row: count, guess: text }),
  tagged('name-code', { code: text }),
  tagged('restart', {}),
]);
type HidingIntent = v.InferOutput<typeof hidingIntent>;

export function isHiding(table: Table): table is HidingTable {
  return table.kind === 'hiding';
}

function withRows(table: HidingTable, rows: readonly Row[]): HidingTable {
  return { ...table, ...NO_DRAFT, game: { ...table.game, rows } };
}

function withDraft(table: HidingTable, change: Partial<Clue>): HidingTable {
  return { ...table, draft: { ...table.draft, ...change }, nextDigit: 'black' };
}

function giveClue(table: HidingTable, index: number, guess: string): Change {
  const { game, draft, correcting } = table;
  // When Enter is pressed twice, the second press is about a row that already has its clue.
  const awaited = correcting ?? game.rows.length;
  if (index !== awaited || index >= game.board.tries) return { table };

  const row = { guess: parseCode(game.board, guess), clue: draft };
  if (!isPossibleClue(game.board, row)) {
    const facts = { guess: row.guess, clue: clueSentence(draft) };
    return { table, notice: { sentence: sentence('hiding-no-such-clue', facts), speaker: 'Ami' } };
  }
  const isFound = draft.black === game.board.positions;
  const later = isFound ? [] : game.rows.slice(index + 1);
  return { table: withRows(table, [...game.rows.slice(0, index), row, ...later]) };
}

function findWrongClue(table: HidingTable, typed: string): Change {
  const { board, rows } = table.game;
  const code = parseCode(board, typed);
  const index = rowRulingOut(code, rows, board.clues);
  if (index === undefined) throw new Refusal(sentence('hiding-clues-right', { code }));
  const clue = score(code, rows[index]!.guess, board.clues);
  return {
    table: { ...withDraft(table, clue), correcting: index },
    notice: {
      sentence: sentence('hiding-wrong-clue', { row: index + 1, clue: clueSentence(clue) }),
      speaker: 'Ami',
    },
  };
}

/** Choosing the row that is being corrected stops correcting it. */
function chooseRow(table: HidingTable, index: number): HidingTable {
  const row = table.game.rows[index];
  if (!row || index === table.correcting) return { ...table, ...NO_DRAFT };
  return { ...withDraft(table, row.clue), correcting: index };
}

export function playHiding(table: HidingTable, intent: HidingIntent): Change {
  switch (intent.type) {
    case 'set-squares': {
      const changed = withDraft(table, { [intent.colour ?? table.nextDigit]: intent.count });
      const typedBlacks = !intent.colour && table.nextDigit === 'black';
      return { table: { ...changed, nextDigit: typedBlacks ? 'white' : 'black' } };
    }
    case 'add-square': {
      // One more than a full box wraps round to none.
      const squares = (table.draft[intent.colour] + 1) % (table.game.board.positions + 1);
      return { table: withDraft(table, { [intent.colour]: squares }) };
    }
    case 'clear-clue':
      return { table: withDraft(table, NO_SQUARES) };
    case 'correct-row':
      return { table: chooseRow(table, intent.row) };
    case 'give-clue':
      return giveClue(table, intent.row, intent.guess);
    case 'name-code':
      return findWrongClue(table, intent.code);
    case 'restart':
      return { table: withRows(table, []) };
  }
}

const storedHiding = v.object({
  id: text,
  board: boardSchema,
  rows: v.pipe(v.array(v.string()), v.maxLength(LIMITS.tries.max)),
});

export const hiding: Kind<HidingTable> = {
  isRecorded: false,
  isCoached: false,
  hasOwnBoard: false,
  listedAs: 'menu-you-hide',

  start(board, world) {
    return { game: { id: world.uniqueId(), board, rows: [] }, ...NO_DRAFT };
  },

  movesOf: ({ game }) => game.rows.map(formatRow),
  store: ({ game }) => ({ ...game, rows: game.rows.map(formatRow) }),

  load(data) {
    const { id, board, rows } = check(storedHiding, data);
    return { game: { id, board, rows: rows.map((row) => parseRow(board, row)) }, ...NO_DRAFT };
  },

  view({ game, draft, correcting }) {
    const caption = { title: boardName(game.board) };
    return {
      ...game,
      screen: 'you-hide',
      caption,
      status: 'playing',
      code: null,
      draft,
      correcting,
    };
  },
};

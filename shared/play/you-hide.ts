// The player hides a code and gives the clues. Ami's guesses follow from the rows, by the solver.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import { count, tagged, text } from '../base/schemas.ts';
import type { Board } from '../rules/board.ts';
import { parseCode } from '../rules/code.ts';
import { type Clue, describeClue, type Row, rowRulingOut, score } from '../rules/score.ts';
import { isPossibleClue } from '../solver/conflict.ts';
import type { Answer } from './answer.ts';

export interface HidingTable {
  readonly kind: 'hiding';
  readonly game: { readonly id: string; readonly board: Board; readonly rows: readonly Row[] };
  /** The half-built clue. */
  readonly draft: Clue;
  /** Typed digits give the black squares first, then the white. */
  readonly nextDigit: keyof Clue;
  /** The earlier row whose clue is being corrected. */
  readonly correcting: number | null;
}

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
export type HidingIntent = v.InferOutput<typeof hidingIntent>;

type Result = Answer & { readonly table: HidingTable };

export function hidingTable(
  game: HidingTable['game'],
  correcting: number | null = null,
  draft: Clue = game.rows[correcting ?? -1]?.clue ?? { black: 0, white: 0 },
): HidingTable {
  return { kind: 'hiding', game, draft, nextDigit: 'black', correcting };
}

function giveClue(table: HidingTable, index: number, guess: string): Result {
  const { game, draft, correcting } = table;
  // The second half of a doubled Enter answers a question that has gone.
  if (index !== (correcting ?? game.rows.length) || index >= game.board.tries) return { table };
  const row = { guess: parseCode(game.board, guess), clue: draft };
  if (!isPossibleClue(game.board, row)) {
    const notice = `That clue cannot exist. No code gives ${row.guess} ${describeClue(draft)}.`;
    return { table, notice, speaker: 'Ami' };
  }
  const later = draft.black === game.board.positions ? [] : game.rows.slice(index + 1);
  return { table: hidingTable({ ...game, rows: [...game.rows.slice(0, index), row, ...later] }) };
}

function findWrongClue({ game }: HidingTable, typed: string): Result {
  const code = parseCode(game.board, typed);
  const index = rowRulingOut(code, game.rows, game.board.clues) ?? -1;
  const wrong = game.rows[index];
  if (!wrong) throw new InputError(`Every clue is right for ${code}.`);
  const clue = score(code, wrong.guess, game.board.clues);
  return {
    table: hidingTable(game, index, clue),
    notice: `Row ${index + 1} should be ${describeClue(clue)}. Give that clue to go on.`,
    speaker: 'Ami',
  };
}

export function playHiding(table: HidingTable, intent: HidingIntent): Result {
  const { game, draft, nextDigit, correcting } = table;
  const drafted = (change: Partial<Clue>): HidingTable =>
    hidingTable(game, correcting, { ...draft, ...change });

  switch (intent.type) {
    case 'set-squares': {
      const next = !intent.colour && nextDigit === 'black' ? 'white' : 'black';
      const changed = drafted({ [intent.colour ?? nextDigit]: intent.count });
      return { table: { ...changed, nextDigit: next } };
    }
    case 'add-square':
      return {
        table: drafted({
          [intent.colour]: (draft[intent.colour] + 1) % (game.board.positions + 1),
        }),
      };
    case 'clear-clue':
      return { table: drafted({ black: 0, white: 0 }) };
    case 'correct-row': {
      const chosen = intent.row !== correcting && intent.row < game.rows.length;
      return { table: hidingTable(game, chosen ? intent.row : null) };
    }
    case 'give-clue':
      return giveClue(table, intent.row, intent.guess);
    case 'name-code':
      return findWrongClue(table, intent.code);
    case 'restart':
      return { table: hidingTable({ ...game, rows: [] }) };
  }
}

// The moves at a table where the player is guessing.
import * as v from 'valibot';
import { Refusal } from '../base/refusal.ts';
import { count, tagged, text } from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { type Code, codeRefusal, parseCode, repeatRefusal } from '../rules/code.ts';
import { checkPlaying, rowsOf } from '../rules/game.ts';
import { rowRulingOut } from '../rules/score.ts';
import { notice } from './answer.ts';
import { playRow } from './board-kind.ts';
import { needsTwoClicks } from './clicks.ts';
import { type Edit, editEntry, editIntent, fillEntry, guessIn } from './entry.ts';
import { asAssisted } from './help.ts';
import type { TableChange } from './kind.ts';
import { kindOf } from './kinds.ts';
import { factSchema, notesOf, withHint } from './pencil.ts';
import type { Settings } from './settings.ts';
import { STRAYS_HELD_BACK } from './strays.ts';
import { droppedMessage } from './suppose.ts';
import { type BoardTable, isOver } from './table.ts';
import { redo, remember, undo } from './undo.ts';

const hintIntent = tagged('take-hint', {
  /** The game's ID and its number of rows when the hint was asked for. */
  game: text,
  rows: count,
  guess: v.optional(text),
  note: v.optional(v.array(factSchema)),
  erase: v.optional(factSchema),
});

export const playIntent = v.variant('type', [
  editIntent,
  hintIntent,
  // `strays` counts the keys typed for this row that were not on the board.
  tagged('submit', { strays: v.optional(count) }),
  tagged('undo', {}),
  tagged('redo', {}),
  tagged('give-up', {}),
]);

type PlayIntent = v.InferOutput<typeof playIntent>;
type Change = TableChange<BoardTable>;

export interface PlayContext {
  readonly settings: Settings;
  /** The player has seen this move's warning, and has asked again. */
  readonly isConfirmed: boolean;
}

/** The code that the notes have settled in every position, while the row is empty. */
function settledCode({ entry, game: { board } }: BoardTable): Code | undefined {
  const { positions } = notesOf(entry, board);
  const isSettled = positions.every((symbols) => symbols.length === 1);
  if (!isSettled || entry.row.some(Boolean) || codeRefusal(board, positions.join('')))
    return undefined;
  return parseCode(board, positions.join(''));
}

function submit(table: BoardTable, strays: number, context: PlayContext): Change {
  const { game, entry, suggested } = table;
  const kind = kindOf(table);
  // A code that the notes have settled is only copied into the row, so that the player sees it before it is played.
  const settled = settledCode(table);
  if (settled) {
    const filled = fillEntry(entry, settled);
    return {
      table: { ...table, entry: filled, undoable: remember(table.undoable ?? [], entry, filled) },
    };
  }
  const guess = guessIn(entry, game.board);
  // This comes first, so that a repeated guess is refused before any warning is given.
  const played = playRow(table, guess);

  if (strays >= STRAYS_HELD_BACK) {
    return { table, ...notice(sentence('held-back', { keys: strays, guess })) };
  }

  const isCoached = context.settings.coach && kind.isCoached;
  const against = rowRulingOut(guess, rowsOf(game), game.board.clues);
  if (isCoached && against !== undefined && guess !== suggested && !context.isConfirmed) {
    const words = sentence('coach-rules-out', { row: against + 1, guess });
    return { table, notice: { sentence: words, rows: [against] }, needsConfirmation: true };
  }

  return kind.submit?.(table, guess) ?? { table: played };
}

function applyEdit(table: BoardTable, edit: Edit, { settings }: PlayContext): Change {
  const { game, entry, undoable = [] } = table;
  const { board, moves } = game;
  const edited = editEntry(entry, edit, {
    board,
    moves,
    advanceAfterPick: !needsTwoClicks(table, settings),
  });

  const next = { ...table, entry: edited, undoable: remember(undoable, entry, edited) };
  if (entry.supposed && edit.type === 'drop-supposed') {
    return { table: next, notice: droppedMessage(entry, board) };
  }
  if (entry.supposed && edit.type === 'keep-supposed') {
    return { table: next, ...notice(sentence('suppose-kept')) };
  }
  const repeat = repeatRefusal(board, edited.row.join(''));
  return repeat ? { table: next, ...notice(repeat) } : { table: next };
}

function takeHint(table: BoardTable, hint: v.InferOutput<typeof hintIntent>): BoardTable {
  const { game, entry, undoable = [] } = table;
  const { hintRefusal } = kindOf(table);
  if (hintRefusal) throw new Refusal(hintRefusal);
  // The solver takes a moment, and the player may have moved on since they asked.
  if (hint.game !== game.id || hint.rows !== game.moves.length) return table;
  const suggested = hint.guess ? parseCode(game.board, hint.guess) : undefined;
  const noted = { ...entry, ...withHint(entry, game.board, hint.note ?? [], hint.erase) };
  const filled = suggested ? fillEntry(noted, suggested) : noted;
  return {
    ...asAssisted(table),
    entry: filled,
    undoable: remember(undoable, entry, filled),
    suggested,
  };
}

export function play(table: BoardTable, intent: PlayIntent, context: PlayContext): Change {
  // When Enter is pressed twice on a winning guess, the second press must not hide the result.
  if (intent.type === 'submit' && isOver(table)) return { table };
  checkPlaying(table.game);

  switch (intent.type) {
    case 'submit':
      return submit(table, intent.strays ?? 0, context);
    case 'undo':
      return { table: { ...table, ...undo(table) } };
    case 'redo':
      return { table: { ...table, ...redo(table) } };
    case 'give-up':
      return { table: { ...table, game: { ...table.game, left: 'gave-up' } } };
    case 'take-hint':
      return { table: takeHint(table, intent) };
    default:
      return applyEdit(table, intent, context);
  }
}

// What the message area says when nothing has just happened.
import type { Offer } from '../play/answer.ts';
import type { Entry } from '../play/entry.ts';
import type { Settings } from '../play/settings.ts';
import { describeResult, type PlayedGame } from '../rules/game.ts';
import { describeRow } from '../rules/score.ts';
import { amiRemarks } from './ami.ts';

export interface Message {
  readonly text: string;
  readonly speaker?: 'Ami';
  /** The rows that it names, which light up. */
  readonly rows?: readonly number[];
  /** For each of those rows, the positions of the pegs that it is about. */
  readonly pegs?: readonly (readonly number[])[];
  readonly offer?: Offer;
  /** It is a game's result, which the skill follows once that is known. */
  readonly result?: true;
  /** A lesson for the eye, which changes too often to be read out. */
  readonly lesson?: true;
}

type Shown = PlayedGame & { readonly entry: Entry; readonly result: string; readonly kind: string };

/** For a player who comes back to the window, or to a game. */
export function describePosition({
  board,
  rows,
  status,
  kind,
}: PlayedGame & { kind?: string }): string {
  if (kind === 'puzzle' && status === 'playing')
    return `A puzzle: name the one code that fits. ${rows.map(describeRow).join('. ')}`;
  const last = rows.at(-1);
  const now =
    status === 'playing'
      ? `Try ${rows.length + 1} of ${board.tries}`
      : describeResult(status, rows.length);
  const hint = 'Type a guess and press Enter. F1 has the rules.';
  return `${now}. ${last ? describeRow(last, rows.length - 1) : hint}`;
}

function lesson({ entry, rows }: Shown, { advanceAfterPick }: Settings): string {
  const letter = entry.row[entry.cursor];
  if (!entry.row.includes(null))
    return 'Click the clue box on the left, or press Enter, for your clue.';
  if (letter && !advanceAfterPick) return `Click ${letter} again to move on, or just type.`;
  if (rows.length === 0) return 'Find the hidden code. Click a letter on the right, or just type.';
  return rows.length % 2
    ? 'Black: right letter, right place. White: right letter, wrong place.'
    : 'Click a position to select it, and again to step through the letters.';
}

export function restingMessage(game: Shown, settings: Settings, taught: boolean): Message {
  const { board, rows, status, result } = game;
  if (game.kind === 'puzzle')
    return result
      ? { text: result }
      : {
          text: 'Just one code fits every row. Black: right place. White: in the code, but elsewhere.',
          lesson: true,
        };
  const masterbrain = board.layout === 'masterbrain';
  const remark = (masterbrain || settings.amiEverywhere) && amiRemarks(board, rows, game.id).at(-1);
  // MasterBrain has the result in place of its digits, which leaves the last word to Ami.
  if (status !== 'playing' && !masterbrain) return { text: result, result: true };
  if (status === 'gave-up')
    return { text: 'No shame in that. Here is what I hid.', speaker: 'Ami' };
  if (remark) return { text: remark, speaker: 'Ami' };
  if (masterbrain) {
    const digits = `${board.positions} ${board.repeats ? '' : 'different '}digits`;
    return { text: `I have hidden ${digits}. Make a guess, then press Done.`, speaker: 'Ami' };
  }
  if (board.clues === '1994' && rows.length === 0 && taught) {
    return { text: 'With 1994 clues, repeated letters score differently. How to play explains.' };
  }
  return taught ? { text: '' } : { text: lesson(game, settings), lesson: true };
}

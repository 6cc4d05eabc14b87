// Moves in a game of guessing.
import * as v from 'valibot';
import { count, tagged, text } from '../base/schemas.ts';
import { parseCode, repeatProblem } from '../rules/code.ts';
import { checkPlaying, playGuess, rowsOf, statusOf } from '../rules/game.ts';
import { rowRulingOut } from '../rules/score.ts';
import { type Edit, editEntry, editIntent, fillEntry, guessIn, nextEntry } from './entry.ts';
import { factSchema, withHint } from './marks.ts';
import { judgeAnswer } from './puzzle.ts';
import { type Change, guessingTable, type GuessingTable, type Session } from './session.ts';
import type { Settings } from './settings.ts';
import { pastNotes, remember, undo } from './undo.ts';

export const playIntent = v.variant('type', [
  editIntent,
  tagged('submit', { strays: v.optional(count) }),
  tagged('undo', {}),
  tagged('give-up', {}),
  tagged('take-hint', {
    game: text,
    rows: count,
    guess: v.optional(text),
    note: v.optional(v.array(factSchema)),
    erase: v.optional(factSchema),
  }),
]);

export type PlayIntent = v.InferOutput<typeof playIntent>;

function withTable(session: Session, changes: Partial<Omit<GuessingTable, 'kind'>>): Session {
  const current = { ...guessingTable(session), ...changes };
  const { game } = current;
  if (statusOf(game) === 'playing' || current.kind !== 'guessing') return { ...session, current };
  const taught = session.taught || game.board.layout === 'wbmind';
  return { ...session, current, taught, unrecorded: [...session.unrecorded, game] };
}

/** The coach helps from the moment there is a clue to count codes from. */
export function underCoach(session: Session, { coach }: Settings): Session {
  const { kind, game } = session.current;
  if (
    !coach ||
    kind !== 'guessing' ||
    game.assisted ||
    game.moves.length === 0 ||
    statusOf(game) !== 'playing'
  )
    return session;
  return withTable(session, { game: { ...game, assisted: true } });
}

export function addActiveTime(session: Session, ms: number): Session {
  const { kind, game } = session.current;
  if (ms === 0 || kind === 'hiding' || statusOf(game) !== 'playing') return session;
  return withTable(session, {
    game: { ...game, activeMs: game.activeMs + ms },
  });
}

/** One key that is not on the board is a slip of the finger. This many are meant for a shell. */
export const STRAYS_HELD_BACK = 2;

function submit(session: Session, strays: number, settings: Settings): Change {
  const table = guessingTable(session);
  const { game, entry, warned, past = [] } = table;
  const guess = guessIn(entry, game.board);
  const played = playGuess(game, guess);
  if (strays >= STRAYS_HELD_BACK)
    return {
      session,
      notice: `Held back: ${strays} keys were not on this board. Press Enter to play ${guess}.`,
    };
  if (table.kind === 'puzzle') {
    const { table: current, ...answer } = judgeAnswer(table, guess);
    return { session: { ...session, current }, ...answer };
  }
  const against =
    settings.coach && !warned ? rowRulingOut(guess, rowsOf(game), game.board.clues) : undefined;
  if (against !== undefined) {
    return {
      session: withTable(session, { warned: true }),
      notice: `Row ${against + 1} rules out ${guess}. Submit it again to play it anyway.`,
      rows: [against],
    };
  }
  const next = nextEntry(entry);
  return {
    session: withTable(session, {
      game: played,
      entry: next,
      past: pastNotes(past, next),
      warned: undefined,
    }),
  };
}

/** A newcomer clicks A, B, C, D for a row, and WBMind's rule gives them one D. */
const OVERWRITES_OF_A_HABIT = 2;

function applyEdit(session: Session, edit: Edit, settings: Settings): Change {
  const { game, entry, past = [], overwrites: before = 0 } = guessingTable(session);
  const edited = editEntry(entry, edit, { ...game, ...settings });
  const replaced =
    edit.type === 'pick' &&
    game.board.layout === 'wbmind' &&
    !settings.advanceAfterPick &&
    ![null, edit.symbol].includes(entry.row[entry.cursor] ?? null);
  // The offer stays for as long as the clicks that prompted it go on.
  const overwrites = replaced && (before > 0 || !session.offered) ? before + 1 : undefined;
  const next = withTable(session, {
    entry: edited,
    past: remember(past, entry, edited),
    warned: undefined,
    overwrites,
  });
  if ((overwrites ?? 0) < OVERWRITES_OF_A_HABIT)
    return { session: next, notice: repeatProblem(game.board, edited.row.join('')) };
  return {
    session: { ...next, offered: true },
    notice: 'Click a letter twice to move on, or choose',
    offer: 'advance',
  };
}

export function play(session: Session, intent: PlayIntent, settings: Settings): Change {
  const { game, entry, past = [] } = guessingTable(session);
  // The second half of a doubled Enter must leave the result as it is.
  if (intent.type === 'submit' && statusOf(game) !== 'playing') return { session };
  checkPlaying(game);

  switch (intent.type) {
    case 'submit':
      return submit(session, intent.strays ?? 0, settings);
    case 'undo':
      return { session: withTable(session, { ...undo(past, entry), warned: undefined }) };
    case 'give-up':
      return { session: withTable(session, { game: { ...game, left: 'gave-up' } }) };
    case 'take-hint': {
      // The answer to a position that has since been left.
      if (intent.game !== game.id || intent.rows !== game.moves.length) return { session };
      const noted = { ...entry, ...withHint(entry, game.board, intent.note ?? [], intent.erase) };
      const filled = intent.guess ? fillEntry(noted, parseCode(game.board, intent.guess)) : noted;
      const table = {
        game: { ...game, assisted: true },
        entry: filled,
        past: remember(past, entry, filled),
        warned: Boolean(intent.guess),
      };
      return { session: withTable(session, table) };
    }
    default:
      return applyEdit(session, intent, settings);
  }
}

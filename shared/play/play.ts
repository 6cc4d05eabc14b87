// Moves in a game of guessing.
import * as v from 'valibot';
import { count, tagged, text } from '../base/schemas.ts';
import { parseCode, repeatProblem } from '../rules/code.ts';
import { checkPlaying, playGuess, rowsOf, statusOf } from '../rules/game.ts';
import { rowRulingOut } from '../rules/score.ts';
import { editEntry, editIntent, fillEntry, guessIn, nextEntry } from './entry.ts';
import { type Change, guessingTable, type GuessingTable, type Session } from './session.ts';
import type { Settings } from './settings.ts';

export const playIntent = v.variant('type', [
  editIntent,
  tagged('submit', {}),
  tagged('give-up', {}),
  tagged('take-hint', { game: text, rows: count, guess: v.optional(text) }),
]);

export type PlayIntent = v.InferOutput<typeof playIntent>;

function withTable(session: Session, changes: Partial<GuessingTable>): Session {
  const current = { ...guessingTable(session), ...changes };
  const { game } = current;
  if (statusOf(game) === 'playing') return { ...session, current };
  const taught = session.taught || game.board.layout === 'wbmind';
  return { ...session, current, taught, unrecorded: [...session.unrecorded, game] };
}

/** The coach helps from the moment there is a clue to count codes from. */
export function underCoach(session: Session, { coach }: Settings): Session {
  const { kind, game } = session.current;
  if (
    !coach ||
    kind === 'hiding' ||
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

function submit(session: Session, settings: Settings): Change {
  const { game, entry, warned } = guessingTable(session);
  const guess = guessIn(entry, game.board);
  const played = playGuess(game, guess);
  const against =
    settings.coach && !warned ? rowRulingOut(guess, rowsOf(game), game.board.clues) : undefined;
  if (against !== undefined) {
    return {
      session: withTable(session, { warned: true }),
      notice: `Row ${against + 1} rules out ${guess}. Submit it again to play it anyway.`,
    };
  }
  return {
    session: withTable(session, { game: played, entry: nextEntry(entry), warned: undefined }),
  };
}

export function play(session: Session, intent: PlayIntent, settings: Settings): Change {
  const { game, entry } = guessingTable(session);
  // The second half of a doubled Enter must leave the result as it is.
  if (intent.type === 'submit' && statusOf(game) !== 'playing') return { session };
  checkPlaying(game);

  switch (intent.type) {
    case 'submit':
      return submit(session, settings);
    case 'give-up':
      return { session: withTable(session, { game: { ...game, left: 'gave-up' } }) };
    case 'take-hint': {
      // The answer to a position that has since been left.
      if (intent.game !== game.id || intent.rows !== game.moves.length) return { session };
      const filled = intent.guess ? fillEntry(entry, parseCode(game.board, intent.guess)) : entry;
      const table = {
        game: { ...game, assisted: true },
        entry: filled,
        warned: Boolean(intent.guess),
      };
      return { session: withTable(session, table) };
    }
    default: {
      const edited = editEntry(entry, intent, { ...game, ...settings });
      const notice = repeatProblem(game.board, edited.row.join(''));
      return { session: withTable(session, { entry: edited, warned: undefined }), notice };
    }
  }
}

// The coach's sentences and scores. The solver itself stays in its worker.
import { paragraph, type Sentence, sentence } from '../base/sentence.ts';
import type { Fact } from '../rules/notes.ts';
import type { Suggestion } from '../solver/hint.ts';
import { MOST_LISTED, type Survey } from '../solver/proofs/truth.ts';
import type { ReviewedRow } from '../solver/review.ts';
import { describeFacts } from './facts.ts';

/** The longest games run about this many guesses over the average. */
const SPARE_GUESSES = 1.5;

export const toTenths = (value: number): number => Number(value.toFixed(1));

/** Rounding must not mislead: a small chance is not "0%", and a large one is not "100%". */
export function chanceSentence(chance: number): Sentence {
  if (chance > 0 && chance < 0.1) {
    return sentence('chance-one-in', { count: Math.round(1 / chance) });
  }
  if (chance > 0.99 && chance < 1) return sentence('chance-nearly-certain');
  return sentence('chance-percent', { percent: Math.round(chance * 100) });
}

/** "+0.4", "−1.2" or "0.0". */
export function signedSentence(guesses: number): Sentence {
  const size = toTenths(Math.abs(guesses));
  if (size === 0) return sentence('signed-guesses', { sign: 'none', size });
  return sentence('signed-guesses', { sign: guesses < 0 ? 'minus' : 'plus', size });
}

export function codesLeftSentence(count: number): Sentence {
  return sentence('coach-codes-left', { count });
}

export function surveySentence({ remaining, codes }: Survey): Sentence {
  const [code] = codes;
  if (!code) return sentence('survey-too-many', { count: remaining, limit: MOST_LISTED });
  if (remaining === 1) return sentence('survey-one-code', { code });
  return sentence('survey-codes', { count: remaining, codes: codes.join(' ') });
}

export function wrongNoteSentence(note: Fact, disproved: boolean): Sentence {
  const id = disproved ? 'wrong-note-disproved' : 'wrong-note-unproved';
  return sentence(id, { note: describeFacts([note]) });
}

/** The best guess as a hint gives it, in the words of someone who has only just met the game. */
export function adviceSentence(suggestion: Suggestion): Sentence {
  const { remaining, guess, possible, exact, winChance, worst } = suggestion;
  if (remaining === 1) return sentence('suggestion-only-code', { guess });
  let why = sentence(possible ? 'advice-may-win' : 'advice-cannot-win', { worst, remaining });
  // The chance is null where the solver has not looked as far as the end of the game.
  if (winChance !== null && winChance < 1) {
    why = sentence('advice-chance', { chance: chanceSentence(winChance) });
  }
  return paragraph([sentence(exact ? 'advice-best' : 'advice-estimate', { guess }), why]);
}

/** The best guess as the command gives it, with its figures. */
export function suggestionSentence(suggestion: Suggestion): Sentence {
  const { remaining, guess, possible, exact, expected, winChance, worst, triesLeft } = suggestion;
  if (remaining === 1) return sentence('suggestion-only-code', { guess });

  const best = exact ? 'best' : 'best-estimate';
  // A probe is a guess that cannot be the code, and is played for what its clue will show.
  const probe = exact ? 'probe' : 'probe-estimate';
  const claim = possible ? best : probe;
  if (triesLeft === 0) return sentence('suggestion-no-tries', { claim, guess });
  if (winChance !== null && winChance < 1) {
    return sentence('suggestion-chance', { claim, guess, chance: chanceSentence(winChance) });
  }
  if (!possible) return sentence('suggestion-probe', { claim: probe, guess, worst });
  const isChanceUnknown = winChance === null;
  if (isChanceUnknown && expected + SPARE_GUESSES > triesLeft) {
    return sentence('suggestion-tries-short', { claim: best, guess, worst });
  }
  const guesses = toTenths(expected);
  return sentence('suggestion-guesses-to-go', { claim: best, guess, worst, guesses });
}

/** 100 for best play. 50 if mistakes wasted as many guesses as best play needs for a whole game. */
export function skillOf(rows: readonly ReviewedRow[]): number {
  const par = rows[0]?.par ?? 1;
  const parWithMistakes = rows.reduce((sum, { cost }) => sum + cost, par);
  return 100 * (par / parWithMistakes);
}

/** Guesses saved by the clues. Over all codes it averages zero, however one plays. */
export function luckOf(rows: readonly ReviewedRow[]): number {
  return rows.reduce((sum, { luck }) => sum + luck, 0);
}

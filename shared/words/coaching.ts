// The coach's words and scores. The solver itself stays in its worker.
import { formatCount, plural } from '../base/text.ts';
import type { Fact } from '../rules/notes.ts';
import type { Suggestion } from '../solver/hint.ts';
import { MOST_LISTED, type Survey } from '../solver/reasons/lesson.ts';
import type { ReviewedRow } from '../solver/review.ts';
import { describeFacts } from './facts.ts';

/** Never "0%" or "100%" for what is neither, nor "1%" for far less. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.1) return `1 in ${formatCount(Math.round(1 / chance))}`;
  return chance > 0.99 && chance < 1 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

export function describeSurvey({ remaining, codes }: Survey): string {
  if (codes.length === 0)
    return `${formatCount(remaining)} codes are left. They can be listed from ${MOST_LISTED} down.`;
  return remaining === 1 ? `Only ${codes[0]} fits.` : `${remaining} fit: ${codes.join(' ')}`;
}

export function describeWrongNote(note: Fact, disproved: boolean): string {
  return `You noted that ${describeFacts([note])}, but the clues ${disproved ? 'disprove' : 'do not show'} that. The note is gone.`;
}

function reasonFor({ possible, expected, winChance, worst, triesLeft }: Suggestion): string {
  if (triesLeft === 0) return 'no tries are left, though';
  if (winChance !== null && winChance < 1) return `the chance to win is ${formatChance(winChance)}`;
  const leaves = `it leaves at most ${formatCount(worst)}`;
  if (!possible) return leaves;
  // The longest games run a guess or two over the average.
  const tight = winChance === null && expected + 1.5 > triesLeft;
  return tight
    ? `${leaves}, but tries are short`
    : `${leaves}, with ${expected.toFixed(1)} guesses to go`;
}

export function describeSuggestion(suggestion: Suggestion): string {
  const { remaining, guess, possible, exact } = suggestion;
  if (remaining === 1) return `${guess} is the only code that fits every clue.`;
  const claim = possible ? 'is best' : 'can’t be it, but splits them best';
  return `${guess} ${claim}${exact ? '' : ' (estimate)'}: ${reasonFor(suggestion)}.`;
}

/** 100 for best play; 50 if the guesses cost as much again as best play needs for the whole game. */
export function skillOf(rows: readonly ReviewedRow[]): number {
  const par = rows[0]?.par ?? 1;
  return 100 * (par / rows.reduce((sum, { cost }) => sum + cost, par));
}

/** Guesses saved by the clues. Over all codes it averages zero, however one plays. */
export function luckOf(rows: readonly ReviewedRow[]): number {
  return rows.reduce((sum, { luck }) => sum + luck, 0);
}

export function formatSigned(guesses: number): string {
  const size = Math.abs(guesses).toFixed(1);
  return size === '0.0' ? size : `${guesses < 0 ? '−' : '+'}${size}`;
}

export const describeCodesLeft = (count: number): string => `${plural(count, 'code')} left`;

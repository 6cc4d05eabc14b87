// The coach's words and scores. The solver itself stays in its worker.
import type { Suggestion, Survey } from './solver/hint.ts';
import type { ReviewedRow } from './solver/review.ts';
import { formatCount, plural } from './text.ts';

export function describeSurvey({ remaining, deduction }: Survey): string {
  const count =
    remaining === 1 ? 'Only one code fits.' : `${formatCount(remaining)} codes are left.`;
  return `${count} ${deduction ?? 'Press Hint again for a guess.'}`;
}

export function describeSuggestion({
  remaining,
  guess,
  possible,
  exact,
  expected,
  winChance,
  worst,
}: Suggestion): string {
  if (remaining === 1) return `${guess} is the only code that fits every clue.`;
  const best = exact ? 'best' : 'best by estimate';
  if (winChance < 1) {
    const chance = `${Math.min(99, Math.max(1, Math.round(winChance * 100)))}% chance to win`;
    return possible
      ? `${guess} is ${best}: a ${chance} in time.`
      : `${guess} can’t be it, but is ${best}: a ${chance}.`;
  }
  const leaves = `leaves at most ${formatCount(worst)}`;
  if (!possible) return `${guess} can’t be it, but splits the codes ${best}: it ${leaves}.`;
  return `${guess} is ${best}: it ${leaves}, with ${expected.toFixed(1)} guesses to go.`;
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

/** A guess is judged by its cost alone, so a good probe is no mistake. */
export function verdictOn({ cost, best, ruledOutBy, before, luck, exact }: ReviewedRow): string {
  const probe = ruledOutBy !== undefined;
  const lost = `${exact ? '' : 'about '}${cost.toFixed(2)}`;
  const judgement =
    cost < 0.005
      ? before === 1
        ? 'The only code left.'
        : probe
          ? 'A perfect probe.'
          : exact
            ? 'Best play.'
            : 'Best play, by estimate.'
      : cost < 0.1
        ? `A good ${probe ? 'probe' : 'guess'}, ${lost} behind ${best}.`
        : `${probe ? `Row ${ruledOutBy + 1} ruled it out. ` : ''}${best} saves ${lost} guesses.`;
  if (before === 1) return judgement;
  const fortune = Math.abs(luck) < 0.15 ? 'Average' : luck > 0 ? 'Lucky' : 'Unlucky';
  return `${judgement} ${fortune} clue (${formatSigned(luck)}).`;
}

export const describeCodesLeft = (count: number): string => `${plural(count, 'code')} left`;

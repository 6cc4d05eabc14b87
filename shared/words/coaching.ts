// The coach's words and scores. The solver itself stays in its worker.
import { formatCount, listOf, plural } from '../base/text.ts';
import type { Deduction } from '../solver/deduce.ts';
import type { Suggestion, Survey } from '../solver/hint.ts';
import type { ReviewedRow } from '../solver/review.ts';

const TIMES = ['never', 'once', 'twice', 'three times', 'four times', 'five times'];

export function describeDeduction(fact: Deduction): string {
  const any = listOf(fact.symbols, 'or');
  switch (fact.type) {
    case 'is':
    case 'is-not':
      return `Position ${fact.position + 1} ${fact.type.replace('-', ' ')} ${any}.`;
    case 'absent':
      return `There is no ${any}.`;
    case 'present':
      return `There is at least one ${any}.`;
    case 'at-most':
      return `${any} appears at most ${TIMES[fact.count]}.`;
    case 'exactly':
      return `The code has exactly ${fact.count} of ${listOf(fact.symbols, 'and')}.`;
  }
}

export function describeSurvey({ remaining, deduction }: Survey): string {
  const count =
    remaining === 1 ? 'Only one code fits.' : `${formatCount(remaining)} codes are left.`;
  const known = `${count} ${deduction ? describeDeduction(deduction) : ''}`.trim();
  // The message area has two lines.
  return known.length > 48 ? known : `${known} Hint again for a guess.`;
}

function reasonFor({ possible, expected, winChance, worst, triesLeft }: Suggestion): string {
  if (triesLeft === 0) return 'no tries are left, though';
  if (winChance !== null && winChance < 1)
    return `a ${Math.min(99, Math.max(1, Math.round(winChance * 100)))}% chance to win`;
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

/** A guess is judged by its cost alone, so a good probe is no mistake. */
function judgement({ cost, best, ruledOutBy, before, exact }: ReviewedRow): string {
  const probe = ruledOutBy !== undefined;
  if (cost < 0.005) {
    if (before === 1) return 'The only code left.';
    return probe ? 'A perfect probe.' : `Best play${exact ? '' : ', by estimate'}.`;
  }
  const better = `${best} saves ${exact ? '' : 'about '}${cost.toFixed(2)} guesses on average.`;
  if (cost < 0.1) return `A good ${probe ? 'probe' : 'guess'}; ${better}`;
  return probe ? `Row ${ruledOutBy + 1} ruled it out. ${better}` : better;
}

export function verdictOn(row: ReviewedRow): string {
  if (row.before === 1) return judgement(row);
  const fortune = `${row.luck > 0 ? 'Lucky' : 'Unlucky'} clue, ${formatSigned(row.luck)}.`;
  return `${judgement(row)} ${Math.abs(row.luck) < 0.15 ? 'A fair clue.' : fortune}`;
}

export const describeCodesLeft = (count: number): string => `${plural(count, 'code')} left`;

// What the review says of each guess, and of the one that mattered most.
import { formatCount, plural } from '../base/text.ts';
import type { ReviewedRow } from '../solver/review.ts';
import { formatChance, formatSigned } from './coaching.ts';

/** In guesses. Less than this is not worth a word. */
const SMALLEST_COST = 0.1;
const FAIR_LUCK = 0.15;

const risksTheGame = ({ played, better }: ReviewedRow): boolean =>
  played.winChance < better.winChance;

/** The winning guess answers only for the risk that it ran, or for a whole guess. */
const isFault = (row: ReviewedRow): boolean =>
  risksTheGame(row) || row.cost >= (row.won ? 1 : SMALLEST_COST);

function whyWorse(row: ReviewedRow): string {
  const { guess, best, played, better, before, ruledOutBy } = row;
  if (risksTheGame(row)) {
    return better.winChance === 1
      ? `${guess} gave up a win that ${best} made certain.`
      : `${guess} left a chance to win of ${formatChance(played.winChance)}; with ${best} it was ${formatChance(better.winChance)}.`;
  }
  if (before === 1) return `Only ${best} fitted the clues.`;
  if (played.worst === before)
    return `${guess} could tell you nothing new; ${best} leaves at most ${plural(better.worst, 'code')}.`;
  if (played.worst > better.worst)
    return `${guess} could leave ${plural(played.worst, 'code')}; ${best} leaves at most ${formatCount(better.worst)}.`;
  if (ruledOutBy !== undefined && better.possible)
    return `${best} could have been the code; ${guess} could not, by row ${ruledOutBy + 1}.`;
  if (played.groups < better.groups)
    return `${guess} sorts the ${formatCount(before)} codes into ${played.groups} groups; ${best} into ${better.groups}.`;
  return `The codes that ${best} leaves are easier to tell apart.`;
}

function judgement(row: ReviewedRow): string {
  const { cost, best, ruledOutBy, before, exact, won } = row;
  if (risksTheGame(row)) return whyWorse(row);
  if (isFault(row))
    return `${best} saves ${exact ? '' : 'about '}${cost.toFixed(1)} guesses on average.`;
  if (before === 1) return 'The only code left.';
  const perfect = cost < 0.005;
  if (ruledOutBy !== undefined) return `A ${perfect ? 'perfect' : 'good'} probe.`;
  if (perfect) return `Best play${exact ? '' : ', by estimate'}.`;
  return won ? 'Cracked it.' : 'A good guess.';
}

export function verdictOn(row: ReviewedRow): string {
  if (row.before === 1) return judgement(row);
  const fortune = `${row.luck > 0 ? 'Lucky' : 'Unlucky'} clue, ${formatSigned(row.luck)}.`;
  return `${judgement(row)} ${Math.abs(row.luck) < FAIR_LUCK ? 'A fair clue.' : fortune}`;
}

/** The worst fault, a risk to the game before all; with none, the guess that cut the most codes. */
export function keyMove(
  rows: readonly ReviewedRow[],
): { index: number; reason: string } | undefined {
  const risk = ({ played, better }: ReviewedRow): number =>
    Math.max(0, better.winChance - played.winChance);
  const [fault] = rows.filter(isFault).sort((a, b) => risk(b) - risk(a) || b.cost - a.cost);
  if (fault) return { index: rows.indexOf(fault), reason: whyWorse(fault) };
  const [cut] = rows.toSorted((a, b) => b.before / b.after - a.before / a.after);
  return (
    cut && {
      index: rows.indexOf(cut),
      reason: `${cut.guess} took ${plural(cut.before, 'code')} down to ${formatCount(cut.after)}, and you made no mistake.`,
    }
  );
}

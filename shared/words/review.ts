// What the review says of each guess, and of the one that mattered most.
import { list, type Sentence, sentence } from '../base/sentence.ts';
import type { Code } from '../rules/code.ts';
import type { Mark } from '../rules/score.ts';
import type { ReviewedRow } from '../solver/review.ts';
import { chanceSentence, signedSentence, toTenths } from './coaching.ts';

// These three are in guesses.
/** A guess that costs less than this counts as best play. */
const PERFECT_COST = 0.005;
/** A guess that costs less than this is not called a mistake. */
const MISTAKE_COST = 0.1;
/** A clue with less luck than this, good or bad, is called fair. */
const FAIR_LUCK = 0.15;

/** How much of the chance to win the guess threw away. */
function riskOf({ played, better }: ReviewedRow): number {
  return Math.max(0, better.winChance - played.winChance);
}

/** The winning guess is a mistake only if it risked the game or cost a whole guess. */
function isMistake(row: ReviewedRow): boolean {
  return riskOf(row) > 0 || row.cost >= (row.won ? 1 : MISTAKE_COST);
}

function whyRisky({ guess, best, played, better }: ReviewedRow): Sentence {
  if (better.winChance === 1) return sentence('verdict-gave-up-win', { guess, best });
  const chance = chanceSentence(played.winChance);
  const bestChance = chanceSentence(better.winChance);
  return sentence('verdict-lower-chance', { guess, best, chance, bestChance });
}

/** The plainest way in which the guess was worse than the best one. */
function whyWorse(row: ReviewedRow): Sentence {
  const { guess, best, played, better, before, ruledOutBy } = row;
  if (riskOf(row) > 0) return whyRisky(row);
  if (before === 1) return sentence('verdict-missed-only-code', { best });

  const bestCount = better.worst;
  if (played.worst === before) return sentence('verdict-nothing-new', { guess, best, bestCount });
  if (played.worst > bestCount) {
    return sentence('verdict-leaves-more', { guess, best, count: played.worst, bestCount });
  }
  if (ruledOutBy !== undefined && better.possible) {
    return sentence('verdict-ruled-out', { guess, best, row: ruledOutBy + 1 });
  }
  if (played.groups < better.groups) {
    const counts = { codes: before, groups: played.groups, bestGroups: better.groups };
    return sentence('verdict-fewer-groups', { guess, best, ...counts });
  }
  return sentence('verdict-harder-to-tell', { best });
}

function verdictOnGuess(row: ReviewedRow): Sentence {
  const { cost, best, ruledOutBy, before, exact, won } = row;
  if (riskOf(row) > 0) return whyRisky(row);
  if (isMistake(row)) {
    const id = exact ? 'verdict-saves' : 'verdict-saves-estimate';
    return sentence(id, { best, guesses: toTenths(cost) });
  }
  if (before === 1) return sentence('verdict-only-code');

  const isPerfect = cost < PERFECT_COST;
  const isProbe = ruledOutBy !== undefined;
  if (isProbe) return sentence(isPerfect ? 'verdict-perfect-probe' : 'verdict-good-probe');
  if (isPerfect) return sentence(exact ? 'verdict-best' : 'verdict-best-estimate');
  return sentence(won ? 'verdict-cracked' : 'verdict-good');
}

function verdictOnClue({ luck }: ReviewedRow): Sentence {
  if (Math.abs(luck) < FAIR_LUCK) return sentence('verdict-fair-clue');
  const id = luck > 0 ? 'verdict-lucky-clue' : 'verdict-unlucky-clue';
  return sentence(id, { guesses: signedSentence(luck) });
}

/** How good the guess was, then how lucky its clue was. */
export function verdictOn(row: ReviewedRow): Sentence[] {
  // With one code left, luck plays no part.
  if (row.before === 1) return [verdictOnGuess(row)];
  return [verdictOnGuess(row), verdictOnClue(row)];
}

interface KeyMove {
  readonly index: number;
  readonly reason: Sentence;
}

/** The worst mistake, by risk and then by cost. With none, the guess that cut the most codes. */
export function keyMove(rows: readonly ReviewedRow[]): KeyMove | undefined {
  const mistakes = rows.filter(isMistake);
  const [worst] = mistakes.toSorted((a, b) => riskOf(b) - riskOf(a) || b.cost - a.cost);
  if (worst) return { index: rows.indexOf(worst), reason: whyWorse(worst) };

  const [biggestCut] = rows.toSorted((a, b) => b.before / b.after - a.before / a.after);
  if (!biggestCut) return undefined;
  const { guess, before, after } = biggestCut;
  const reason = sentence('verdict-biggest-cut', { guess, before, after });
  return { index: rows.indexOf(biggestCut), reason };
}

/** Counted from one. */
function positionsMarked(marks: readonly Mark[], colour: Mark): number[] {
  return marks.flatMap((mark, index) => (mark === colour ? [index + 1] : []));
}

/** Which pegs of a guess earned its squares. */
export function traceSentence(code: Code, marks: readonly Mark[]): Sentence {
  const blacks = positionsMarked(marks, 'black');
  const whites = positionsMarked(marks, 'white');
  const black = { blacks: list(blacks, 'and'), blackCount: blacks.length };
  const white = { whites: list(whites, 'and'), whiteCount: whites.length };
  if (blacks.length === 0 && whites.length === 0) return sentence('trace-nothing', { code });
  if (whites.length === 0) return sentence('trace-blacks', { code, ...black });
  if (blacks.length === 0) return sentence('trace-whites', { code, ...white });
  return sentence('trace-both', { code, ...black, ...white });
}

// What the review says of each guess, of the one that mattered most, and of a second try at it.
import { list, paragraph, type Sentence, sentence } from '../base/sentence.ts';
import type { Code } from '../rules/code.ts';
import type { Status } from '../rules/game.ts';
import { clueSentence, type Square } from '../rules/score.ts';
import type { Comparison, ReviewedRow } from '../solver/review.ts';
import { chanceSentence, signedSentence, toTenths } from './coaching.ts';

// These four are in guesses.
/** A guess that costs less than this counts as best play. */
const PERFECT_COST = 0.005;
/** A guess that costs less than this is not called a mistake. */
const MISTAKE_COST = 0.1;
/** A mistake that costs less than this did not matter: it adds a guess to under one game in four. */
const MATTERING_COST = 0.25;
/** A clue with less luck than this, good or bad, is called fair. */
const FAIR_LUCK = 0.15;

/** A smaller change in the chance to win does not matter, unless the win was certain or is now lost. */
const MATTERING_RISK = 0.05;
/** Two counts explain a mistake only if one is this many times the other. 52 against 51 does not. */
const CLEAR_RATIO = 1.2;

/** How much of the chance to win the guess threw away. */
function riskOf({ played, better }: ReviewedRow): number {
  return Math.max(0, better.winChance - played.winChance);
}

function chanceFellMuch(from: number, to: number): boolean {
  if (from === 1 || to === 0) return to < from;
  return from - to >= MATTERING_RISK;
}

function riskedTheWin({ played, better }: ReviewedRow): boolean {
  return chanceFellMuch(better.winChance, played.winChance);
}

/** The winning guess is a mistake only if it risked the game or cost a whole guess. */
function isMistake(row: ReviewedRow): boolean {
  return riskedTheWin(row) || row.cost >= (row.won ? 1 : MISTAKE_COST);
}

/** This is plain even where the solver is not sure of the chances. */
function wastedLastTry({ isLastTry, ruledOutBy }: ReviewedRow): boolean {
  return isLastTry && ruledOutBy !== undefined;
}

function mattered(row: ReviewedRow): boolean {
  if (riskedTheWin(row) || wastedLastTry(row)) return true;
  return isMistake(row) && row.cost >= MATTERING_COST;
}

/** A probe is a guess that cannot be the code. It is played for its clue, so is useless as the last try. */
function isGoodProbe(row: ReviewedRow): boolean {
  const isOfUse = !row.isLastTry && row.played.worst < row.before;
  return row.ruledOutBy !== undefined && isOfUse && !isMistake(row);
}

/** Which row had ruled the guess out, and how. A good probe needs no such reason. */
function whyRuledOut(row: ReviewedRow): Sentence[] {
  const { guess, ruledOutBy } = row;
  if (!ruledOutBy || isGoodProbe(row)) return [];
  const clues = {
    clue: clueSentence(ruledOutBy.clue),
    supposed: clueSentence(ruledOutBy.supposed),
  };
  return [sentence('verdict-contradicts', { guess, row: ruledOutBy.row + 1, ...clues })];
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
  if (riskedTheWin(row)) return whyRisky(row);
  if (before === 1) return sentence('verdict-missed-only-code', { best });
  if (wastedLastTry(row)) return sentence('verdict-wasted-last-try', { guess });

  const bestCount = better.worst;
  if (played.worst === before) return sentence('verdict-nothing-new', { guess, best, bestCount });
  if (played.worst >= bestCount * CLEAR_RATIO) {
    return sentence('verdict-leaves-more', { guess, best, count: played.worst, bestCount });
  }
  if (ruledOutBy !== undefined && better.possible) {
    return sentence('verdict-ruled-out', { guess, best, row: ruledOutBy.row + 1 });
  }
  if (better.groups >= played.groups * CLEAR_RATIO) {
    const counts = { codes: before, groups: played.groups, bestGroups: better.groups };
    return sentence('verdict-fewer-groups', { guess, best, ...counts });
  }
  return sentence('verdict-harder-to-tell', { best });
}

function verdictOnGuess(row: ReviewedRow): Sentence | undefined {
  const { cost, best, ruledOutBy, before, exact, won } = row;
  if (riskedTheWin(row)) return whyRisky(row);
  if (isMistake(row)) {
    const id = exact ? 'verdict-saves' : 'verdict-saves-estimate';
    return sentence(id, { best, guesses: toTenths(cost) });
  }
  if (before === 1) return sentence('verdict-only-code');

  const isPerfect = cost < PERFECT_COST;
  if (isGoodProbe(row)) return sentence(isPerfect ? 'verdict-perfect-probe' : 'verdict-good-probe');
  // However little it cost, a guess that could neither win nor help earns no praise.
  if (ruledOutBy) return undefined;
  if (isPerfect) return sentence(exact ? 'verdict-best' : 'verdict-best-estimate');
  return sentence(won ? 'verdict-cracked' : 'verdict-good');
}

function verdictOnClue({ luck }: ReviewedRow): Sentence {
  if (Math.abs(luck) < FAIR_LUCK) return sentence('verdict-fair-clue');
  const id = luck > 0 ? 'verdict-lucky-clue' : 'verdict-unlucky-clue';
  return sentence(id, { guesses: signedSentence(luck) });
}

/** Why the guess could not be the code, how good it was, then how lucky its clue was. */
export function verdictOn(row: ReviewedRow): Sentence[] {
  // With one code left, luck plays no part.
  const luck = row.before === 1 ? undefined : verdictOnClue(row);
  return [...whyRuledOut(row), verdictOnGuess(row), luck].filter((said) => said !== undefined);
}

interface KeyGuess {
  readonly index: number;
  readonly heading: Sentence;
  readonly reason: Sentence;
}

/** Risks to the win come first, the largest first, and then the costliest. */
function worstFirst(a: ReviewedRow, b: ReviewedRow): number {
  const weight = (row: ReviewedRow): number => (riskedTheWin(row) ? riskOf(row) : 0);
  return weight(b) - weight(a) || b.cost - a.cost;
}

/** The worst mistake that mattered. With none, praise and the guess that cut the most codes. */
export function keyGuessOf(rows: readonly ReviewedRow[], status: Status): KeyGuess | undefined {
  const [worst] = rows.filter(mattered).toSorted(worstFirst);
  if (worst) {
    const index = rows.indexOf(worst);
    const heading = sentence('review-key-move', { row: index + 1 });
    return { index, heading, reason: whyWorse(worst) };
  }

  const [biggestCut] = rows.toSorted((a, b) => b.before / b.after - a.before / a.after);
  if (!biggestCut) return undefined;
  const { guess, before, after } = biggestCut;
  const index = rows.indexOf(biggestCut);
  const isPlayedOut = status === 'won' || status === 'lost';
  return {
    index,
    heading: sentence(isPlayedOut ? 'review-well-played' : 'review-well-played-so-far'),
    reason: sentence('verdict-biggest-cut', { row: index + 1, guess, before, after }),
  };
}

/** Whether the new guess is the better one, and then why. Luck plays no part. */
function compare({ fresh, old }: Comparison): [verdict: Sentence, reason?: Sentence] {
  if (fresh.guess === old.guess) return [sentence('retry-same', { guess: fresh.guess })];

  const both = { guess: fresh.guess, old: old.guess };
  const better = sentence('retry-better', both);
  const worse = sentence('retry-worse', both);
  const chance = fresh.played.winChance;
  const oldChance = old.played.winChance;
  if (chanceFellMuch(chance, oldChance)) return [better, sentence('retry-safer')];
  if (chanceFellMuch(oldChance, chance)) return [worse, sentence('retry-riskier')];

  const saved = old.cost - fresh.cost;
  const guesses = toTenths(Math.abs(saved));
  if (Math.abs(saved) < MISTAKE_COST) return [sentence('retry-alike', both)];
  if (saved > 0) return [better, sentence('retry-saves', { guesses })];
  if (!fresh.ruledOutBy) return [worse, sentence('retry-costs', { guesses })];
  return [worse, sentence('retry-ruled-out', { row: fresh.ruledOutBy.row + 1 })];
}

/** What to say after "Try again from here". A game's `result` leaves no room for the reason. */
export function comparisonSentence(comparison: Comparison, result?: Sentence): Sentence {
  const [verdict, reason] = compare(comparison);
  if (result) return paragraph([result, verdict]);
  return reason ? paragraph([verdict, reason]) : verdict;
}

/** Counted from one. */
function positionsWithSquare(squares: readonly Square[], colour: Square): number[] {
  return squares.flatMap((square, index) => (square === colour ? [index + 1] : []));
}

/** Which pegs of a guess earned its squares. */
export function traceSentence(code: Code, squares: readonly Square[]): Sentence {
  const blacks = positionsWithSquare(squares, 'black');
  const whites = positionsWithSquare(squares, 'white');
  const black = { blacks: list(blacks, 'and'), blackCount: blacks.length };
  const white = { whites: list(whites, 'and'), whiteCount: whites.length };
  if (blacks.length === 0 && whites.length === 0) return sentence('trace-nothing', { code });
  if (whites.length === 0) return sentence('trace-blacks', { code, ...black });
  if (blacks.length === 0) return sentence('trace-whites', { code, ...white });
  return sentence('trace-both', { code, ...black, ...white });
}

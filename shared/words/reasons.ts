// A step as one sentence: the reason, then the fact.
import { listOf, nounFor } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import { copiesIn } from '../solver/reasons/knowledge.ts';
import {
  type Cases,
  isNamed,
  type Measure,
  type Named,
  squaresOf,
  type Step,
} from '../solver/reasons/step.ts';
import { counted, describeFacts, numberOf, timesOf } from './facts.ts';

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const rowName = (...rows: number[]): string =>
  `${nounFor(rows.length, 'row')} ${listOf(
    rows.toSorted((a, b) => a - b).map((row) => row + 1),
    'and',
  )}`;
const symbolsOf = (facts: readonly Fact[]): string[] => [
  ...new Set(facts.map(({ symbol }) => symbol)),
];

/** "A and two Bs". */
function all(pegs: Iterable<string>): string {
  const named = [...new Set(pegs)].map((symbol) => {
    const copies = copiesIn([...pegs], symbol);
    return copies === 1 ? symbol : counted(copies, symbol);
  });
  return listOf(named, 'and');
}

const verb = ({ length }: { length: number }, one: string, many: string): string =>
  length === 1 ? one : many;

/** "the only black", "both whites", "all three squares". */
function everyOne(count: number, noun: Measure): string {
  return count === 1
    ? `the only ${noun}`
    : count === 2
      ? `both ${noun}s`
      : `all ${counted(count, noun)}`;
}

/** "one more black", "as many squares", "two fewer squares". */
function difference(gain: number, noun: Measure): string {
  return gain === 0
    ? `as many ${noun}s`
    : counted(Math.abs(gain), `${gain > 0 ? 'more' : 'fewer'} ${noun}`);
}

function byName(
  why: Named,
  { rows: used, facts }: Step,
  rows: readonly Row[],
  notes: Notes,
): string {
  const [row, first] = [rowName(...used.slice(-1)), rowName(...used.slice(0, 1))];
  const [{ guess = '', clue = { black: 0, white: 0 } } = {}, earlier] = [
    rows[used.at(-1) ?? -1],
    rows[used[0] ?? -1],
  ];
  const [so, symbols, squares] = [
    `so ${describeFacts(facts, notes)}`,
    symbolsOf(facts),
    squaresOf(clue),
  ];
  const pegs = 'pegs' in why ? why.pegs : '';
  const at = 'at' in why ? why.at : [];
  const placed = at.map((position) => guess[position]!);
  const noWhites = pegs
    ? `${all(pegs)} must earn ${everyOne(clue.white, 'white')} of ${row}`
    : `${row} has no whites`;
  switch (why.pattern) {
    case 'one-place':
      return pegs.length === 1
        ? `${pegs} is in the code and has only one place left, ${so}`
        : `${pegs[0]} appears ${timesOf(pegs.length)} and has only ${counted(pegs.length, 'place')} left, ${so}`;
    case 'all-placed':
      return `${pegs[0]} appears just ${timesOf(pegs.length)} and is placed already, so it is nowhere else`;
    case 'code-full':
      return `${all(pegs)} are all in, and fill the code, ${so}`;
    case 'only-left':
      return `Only ${all(pegs)} are left to fill the code, so they are all in`;
    case 'no-squares':
      return `${row} earned nothing, ${so}`;
    case 'no-blacks':
      return facts.length === 1
        ? `${row} has no blacks, ${so}`
        : `${row} has no blacks, so none of its pegs is in the right place`;
    case 'all-scored':
      if (clue.white === 0) return `Every peg of ${row} is black, so the code is ${guess}`;
      return `Every peg of ${row} scored, so the code is ${guess} in another order`;
    case 'squares-known':
      return `${all(pegs)}, known to be in, ${verb(pegs, 'earns', 'earn')} ${everyOne(squares, 'square')} of ${row}, ${so}`;
    case 'squares-short':
      return `${row} has ${counted(squares, 'square')}, which only ${all(pegs)} can earn, ${so}`;
    case 'squares-over':
      return `${row} has ${counted(squares, 'square')}, and ${pegs ? `its ${all(pegs)} can earn only ${numberOf(why.count)}` : `only ${symbols[0]} can score`}, ${so}`;
    case 'squares-under':
      return `${row} has only ${counted(squares, 'square')}${pegs ? `, and ${all(pegs)} ${verb(pegs, 'takes one', 'take one each')}` : ''}, ${so}`;
    case 'blacks-known':
      return `The settled ${all(placed)} ${verb(at, 'is', 'are')} ${everyOne(clue.black, 'black')} of ${row}, so its other pegs are not in place`;
    case 'blacks-short':
      return `${row} has ${counted(clue.black, 'black')}, and only its ${all(placed)} can be in place, ${so}`;
    case 'no-white-in':
      return `${noWhites}, and ${all(symbols)} ${verb(symbols, 'is', 'are')} in the code, ${so}`;
    case 'no-white-out':
      return `${noWhites}, and its ${all(symbols)} cannot be black, ${so}`;
    case 'no-white-elsewhere':
      return `${noWhites}, so ${all(symbols)} can only be where that row has ${verb(symbols, 'it', 'them')}`;
    case 'room': {
      const taken = `${row} has ${numberOf(squares)} of the code’s pegs${pegs && ` and misses its ${all(pegs)}`}`;
      return `${taken}. ${why.count === 0 ? 'There are no more' : `That leaves ${numberOf(why.count)}`}, ${so}`;
    }
    case 'fill':
      return `${row} misses ${counted(why.count, 'peg')} of the code, which can only be ${all(pegs)}, ${so}`;
    case 'one-apart': {
      const start = `${rowName(...used)} differ only in position ${why.position + 1}`;
      return clue.black > earlier!.clue.black
        ? `${start}, and ${row} has one more black, so it is ${symbols[0]}`
        : `${start}, and have as many blacks, so it is not ${listOf(symbols, 'or')}`;
    }
    case 'blacks-apart':
      return at.length === 0
        ? `${rowName(...used)} have as many blacks. Where they differ, ${row} is wrong, so ${first} is wrong too`
        : `${row} has ${difference(at.length, 'black')} than ${first}, and only its ${all(placed)} can be the cause, ${so}`;
    case 'squares-apart': {
      const change = `${row} has ${all(why.gained)} instead of ${first}’s ${all(why.lost)}, and ${difference(squares - squaresOf(earlier!.clue), 'square')}`;
      return why.given.length > 0
        ? `${change}. ${describeFacts(why.given)}, ${so}`
        : `${change}, ${so}`;
    }
  }
}

function byCases(why: Cases, { rows: used, facts }: Step, notes: Notes): string {
  const [judge, others] = [rowName(...used.slice(-1)), used.slice(0, -1)];
  const fact = describeFacts(facts, notes);
  const leaves =
    others.length > 0
      ? `${rowName(...others)} ${verb(others, 'leaves', 'leave')}`
      : 'What is known leaves';
  const fitting =
    others.length > 0
      ? `a code that fits ${rowName(...others)} would give ${judge}`
      : `${judge} would have`;
  switch (why.pattern) {
    case 'shortlist':
      if (why.codes.length === 0) return `${fact}: nothing else fits what is known`;
      return used.length === 0
        ? `${leaves} only ${listOf(why.codes, 'or')}, so ${fact}`
        : `${leaves} ${listOf(why.codes, 'or')}. Only ${listOf(why.fitting, 'and')} ${verb(why.fitting, 'fits', 'fit')} ${judge}${why.fitting.length > 1 ? `, so ${fact}` : ''}`;
    case 'else-codes':
      return `${fact}. If not, ${others.length > 0 ? `${leaves} only` : 'the code is'} ${listOf(why.codes, 'or')}, which ${judge} rules out`;
    case 'else-count':
      return `${fact}. If not, ${fitting} too ${why.tooMany ? 'many' : 'few'} ${why.measure}s`;
    case 'else-clues':
      return `${fact}. If not, ${fitting} ${
        why.clues.length > 4
          ? 'another clue'
          : `the clue ${listOf(
              why.clues.map(({ black, white }) => `${black}/${white}`),
              'or',
            )}`
      }`;
  }
}

/** `notes` are what was known before it. */
export function describeStep(step: Step, rows: readonly Row[], notes: Notes): string {
  const text = isNamed(step)
    ? byName(step.why as Named, step, rows, notes)
    : byCases(step.why as Cases, step, notes);
  return `${capital(text)}.`;
}

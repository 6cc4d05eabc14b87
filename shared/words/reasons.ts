// A step as a sentence: the reason, then the fact.
import { listOf } from '../base/text.ts';
import { type Fact, most, type Notes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import { copiesIn, placesOf } from '../solver/reasons/knowledge.ts';
import { isCases, type Measure, type Named, squaresOf, type Step } from '../solver/reasons/step.ts';
import { describeCases } from './cases.ts';
import { describeFacts } from './facts.ts';
import { counted, numbered, numberOf, pegList, timesOf, verb } from './phrases.ts';

/** For a step that follows from the notes alone. */
const NO_ROW = { guess: '', clue: { black: 0, white: 0 } };

/** "row 2’s only black", "row 2’s three squares". */
function theRows(row: string, count: number, noun: Measure): string {
  return count === 1 ? `${row}’s only ${noun}` : `${row}’s ${counted(count, noun)}`;
}

/** "one more black", "as many squares", "two fewer squares". */
function difference(gain: number, noun: Measure): string {
  if (gain === 0) return `as many ${noun}s`;
  return counted(Math.abs(gain), `${gain > 0 ? 'more' : 'fewer'} ${noun}`);
}

/** "its A and B"; or by place, where the row repeats one of them. */
function pegsAt(guess: string, at: readonly number[]): string {
  const symbols = at.map((position) => guess[position]!);
  return symbols.some((symbol) => copiesIn(guess, symbol) > 1)
    ? `its ${numbered('peg', at)}`
    : `its ${pegList(symbols)}`;
}

const limitOn = (notes: Notes, symbol: string): Fact => most(symbol, notes.counts[symbol]![1]);

function describeNamed(
  why: Named,
  { rows: used, facts }: Step,
  rows: readonly Row[],
  notes: Notes,
): string {
  const row = numbered('row', used.slice(-1));
  const first = numbered('row', used.slice(0, 1));
  const both = numbered('row', used);
  const { guess, clue } = rows[used.at(-1) ?? -1] ?? NO_ROW;
  const earlier = rows[used[0] ?? -1] ?? NO_ROW;
  const so = `so ${describeFacts(facts, notes)}`;
  const squares = squaresOf(clue);
  const symbols = [...new Set(facts.map(({ symbol }) => symbol))];
  const pegs = 'pegs' in why ? why.pegs : '';
  const noWhites = pegs
    ? `${pegList(pegs)} must earn ${theRows(row, clue.white, 'white')}`
    : `${row} has no whites`;
  const unfound = Math.max(0, guess.length - squares);
  const finds = `${row} finds all but ${counted(unfound, 'peg')} of the code`;
  switch (why.pattern) {
    case 'one-place': {
      const places = numbered('position', placesOf(notes, pegs[0]!));
      return `${pegList(pegs)} must go somewhere, and only ${places} ${verb(pegs, 'is', 'are')} left`;
    }
    case 'all-placed':
      return `${pegs[0]} appears just ${timesOf(pegs.length)} and is placed already, so it is nowhere else`;
    case 'code-full':
      return `${pegList(pegs)} are all in, and fill the code, ${so}`;
    case 'only-left':
      return `Only ${pegList(pegs)} are left to fill the code, so they are all in`;
    case 'no-squares':
      return `${row} earned nothing, ${so}`;
    case 'no-blacks':
      return `${row} has no blacks, ${facts.length === 1 ? so : 'so none of its pegs is in the right place'}`;
    case 'all-scored':
      return `Every peg of ${row} scored, so the code is ${guess}${clue.white > 0 ? ' in another order' : ''}`;
    case 'squares-known': {
      const subject = theRows(row, squares, 'square');
      return `${subject} ${verb(pegs, 'goes', 'go')} to ${pegList(pegs)}, known to be in, ${so}`;
    }
    case 'squares-short':
      return `${row} has ${counted(squares, 'square')}, which only ${pegList(pegs)} can earn, ${so}`;
    case 'squares-over': {
      const limit = pegs
        ? `its ${pegList(pegs)} can earn only ${numberOf(pegs.length)}`
        : `only ${symbols[0]} can score`;
      return `${row} has ${counted(squares, 'square')}, and ${limit}, ${so}`;
    }
    case 'squares-under': {
      const start = `${row} has only ${counted(squares, 'square')}`;
      if (!pegs) return `${start}, ${so}`;
      const taken = `${pegList(pegs)} ${verb(pegs, 'takes', 'take')} ${numberOf(pegs.length)}`;
      return `${start}, and ${taken}, ${so}`;
    }
    case 'blacks-known': {
      const subject = theRows(row, clue.black, 'black');
      const settled = `${verb(why.at, 'is', 'are')} settled in ${numbered('position', why.at)}`;
      return `${subject} ${settled}, so its other pegs are not in place`;
    }
    case 'blacks-short':
      return `${row} has ${counted(clue.black, 'black')}, and only ${pegsAt(guess, why.at)} can be in place, ${so}`;
    case 'no-white-in':
      return `${noWhites}, and ${pegList(symbols)} ${verb(symbols, 'is', 'are')} in the code, ${so}`;
    case 'no-white-out':
      return `${noWhites}, and its ${pegList(symbols)} cannot be black, ${so}`;
    case 'no-white-scarce': {
      const limits = describeFacts(symbols.map((symbol) => limitOn(notes, symbol)));
      const subject = verb(symbols, 'it', 'each');
      return `${noWhites}, and ${limits}, so ${subject} is where the row has it, or out`;
    }
    case 'no-white-spare':
      return `${noWhites}, and not every ${symbols[0]} in it is black, ${so}`;
    case 'room':
      if (!pegs) return `${finds}, ${so}`;
      return `${finds}, ${why.count === 0 ? 'namely' : 'including'} ${pegList(pegs, guess)}, ${so}`;
    case 'fill':
      return `${finds}, which can only be ${pegList(pegs, guess)}, ${so}`;
    case 'one-apart': {
      const start = `${both} differ only in position ${why.position + 1}`;
      return clue.black > earlier.clue.black
        ? `${start}, and ${row} has one more black, so it is ${symbols[0]}`
        : `${start}, and tie on blacks, so it is not ${listOf(symbols, 'or')}`;
    }
    case 'blacks-apart': {
      if (why.at.length === 0) {
        const reason = `Where they differ, ${row} has none, so nor has ${first}`;
        return `${both} tie on blacks. ${reason}: ${describeFacts(facts)}`;
      }
      const gain = `${row} has ${difference(why.at.length, 'black')} than ${first}`;
      return `${gain}, and only ${pegsAt(guess, why.at)} can be the cause, ${so}`;
    }
    case 'squares-apart': {
      const lost = pegList(why.lost, guess).replaceAll('another', 'one').replaceAll('more ', '');
      const given = why.given.map((fact) =>
        fact.type === 'most' ? limitOn(notes, fact.symbol) : fact,
      );
      const gained = pegList(why.gained, earlier.guess);
      const gain = difference(squares - squaresOf(earlier.clue), 'square');
      const change = `Order aside, ${row} is ${first} with ${gained} for ${lost}. It has ${gain}`;
      if (given.length === 0) return `${change}, ${so}`;
      return `${change}, and ${describeFacts(given)}, ${so}`;
    }
  }
}

export const sentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** `notes` are what was known before it. */
export function describeStep(step: Step, rows: readonly Row[], notes: Notes): string {
  const { why } = step;
  return sentence(
    isCases(why) ? describeCases(why, step, notes) : describeNamed(why, step, rows, notes),
  );
}

// A step as a sentence: the reason, then the fact.
import { listOf } from '../base/text.ts';
import { type Fact, most, type Notes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import { copiesIn, placesOf } from '../solver/reasons/knowledge.ts';
import { isCases, type Measure, type Named, squaresOf, type Step } from '../solver/reasons/step.ts';
import { describeCases } from './cases.ts';
import { describeFacts } from './facts.ts';
import { counted, numbered, numberOf, pegList, timesOf, verb } from './phrases.ts';

/** "row 2’s only black", "row 2’s three squares". */
const theRows = (row: string, count: number, noun: Measure): string =>
  `${row}’s ${count === 1 ? `only ${noun}` : counted(count, noun)}`;

/** "one more black", "as many squares", "two fewer squares". */
function difference(gain: number, noun: Measure): string {
  return gain === 0
    ? `as many ${noun}s`
    : counted(Math.abs(gain), `${gain > 0 ? 'more' : 'fewer'} ${noun}`);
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
  const [row, first, both] = [used.slice(-1), used.slice(0, 1), used].map((some) =>
    numbered('row', some),
  ) as [string, string, string];
  const [{ guess = '', clue = { black: 0, white: 0 } } = {}, earlier] = [
    rows[used.at(-1) ?? -1],
    rows[used[0] ?? -1],
  ];
  const [so, squares] = [`so ${describeFacts(facts, notes)}`, squaresOf(clue)];
  const symbols = [...new Set(facts.map(({ symbol }) => symbol))];
  const pegs = 'pegs' in why ? why.pegs : '';
  const noWhites = pegs
    ? `${pegList(pegs)} must earn ${theRows(row, clue.white, 'white')}`
    : `${row} has no whites`;
  const finds = `${row} finds all but ${counted(Math.max(0, guess.length - squares), 'peg')} of the code`;
  switch (why.pattern) {
    case 'one-place':
      return `${pegList(pegs)} must go somewhere, and only ${numbered('position', placesOf(notes, pegs[0]!))} ${verb(pegs, 'is', 'are')} left`;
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
    case 'squares-known':
      return `${theRows(row, squares, 'square')} ${verb(pegs, 'goes', 'go')} to ${pegList(pegs)}, known to be in, ${so}`;
    case 'squares-short':
      return `${row} has ${counted(squares, 'square')}, which only ${pegList(pegs)} can earn, ${so}`;
    case 'squares-over':
      return `${row} has ${counted(squares, 'square')}, and ${pegs ? `its ${pegList(pegs)} can earn only ${numberOf(pegs.length)}` : `only ${symbols[0]} can score`}, ${so}`;
    case 'squares-under':
      return `${row} has only ${counted(squares, 'square')}${pegs && `, and ${pegList(pegs)} ${verb(pegs, 'takes', 'take')} ${numberOf(pegs.length)}`}, ${so}`;
    case 'blacks-known':
      return `${theRows(row, clue.black, 'black')} ${verb(why.at, 'is', 'are')} settled in ${numbered('position', why.at)}, so its other pegs are not in place`;
    case 'blacks-short':
      return `${row} has ${counted(clue.black, 'black')}, and only ${pegsAt(guess, why.at)} can be in place, ${so}`;
    case 'no-white-in':
      return `${noWhites}, and ${pegList(symbols)} ${verb(symbols, 'is', 'are')} in the code, ${so}`;
    case 'no-white-out':
      return `${noWhites}, and its ${pegList(symbols)} cannot be black, ${so}`;
    case 'no-white-scarce':
      return `${noWhites}, and ${describeFacts(symbols.map((symbol) => limitOn(notes, symbol)))}, so ${verb(symbols, 'it', 'each')} is where the row has it, or out`;
    case 'no-white-spare':
      return `${noWhites}, and not every ${symbols[0]} in it is black, ${so}`;
    case 'room':
      if (!pegs) return `${finds}, ${so}`;
      return `${finds}, ${why.count === 0 ? 'namely' : 'including'} ${pegList(pegs, guess)}, ${so}`;
    case 'fill':
      return `${finds}, which can only be ${pegList(pegs, guess)}, ${so}`;
    case 'one-apart': {
      const start = `${both} differ only in position ${why.position + 1}`;
      return clue.black > earlier!.clue.black
        ? `${start}, and ${row} has one more black, so it is ${symbols[0]}`
        : `${start}, and tie on blacks, so it is not ${listOf(symbols, 'or')}`;
    }
    case 'blacks-apart':
      return why.at.length === 0
        ? `${both} tie on blacks. Where they differ, ${row} has none, so nor has ${first}: ${describeFacts(facts)}`
        : `${row} has ${difference(why.at.length, 'black')} than ${first}, and only ${pegsAt(guess, why.at)} can be the cause, ${so}`;
    case 'squares-apart': {
      const lost = pegList(why.lost, guess).replaceAll('another', 'one').replaceAll('more ', '');
      const given = why.given.map((fact) =>
        fact.type === 'most' ? limitOn(notes, fact.symbol) : fact,
      );
      const change = `Order aside, ${row} is ${first} with ${pegList(why.gained, earlier!.guess)} for ${lost}. It has ${difference(squares - squaresOf(earlier!.clue), 'square')}`;
      return `${change}${given.length > 0 ? `, and ${describeFacts(given)}` : ''}, ${so}`;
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

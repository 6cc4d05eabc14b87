// A step that no pattern fits, as a sentence.
import { listOf } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import type { Cases, Step } from '../solver/reasons/step.ts';
import { describeFacts } from './facts.ts';
import { counted, numbered, verb } from './phrases.ts';

/** More than this many cannot be checked in one's head. */
const CLUES_LISTED = 2;

type Shortlist = Extract<Cases, { pattern: 'shortlist' }>;

/** The opposite of the facts, to be tried out. Several are always strikes. */
function supposing(facts: readonly Fact[]): string {
  const fact = facts[0]!;
  const symbol = listOf([...new Set(facts.map((each) => each.symbol))], 'or');
  const places = [...new Set(facts.flatMap((each) => ('position' in each ? each.position : [])))];
  if ('position' in fact) {
    const opening = fact.type === 'is' ? 'Without' : 'With';
    return `${opening} ${symbol} in ${numbered('position', places, 'or')}`;
  }
  if (fact.type === 'most') {
    if (fact.count === 0) return `With ${symbol} in the code`;
    return `With more than ${counted(fact.count, symbol)}`;
  }
  return fact.count === 1 ? `Without ${symbol}` : `With fewer than ${counted(fact.count, symbol)}`;
}

/** "rows 1 and 2 leave", or with no rows, "what is known leaves". */
function rowsLeave(rows: readonly number[]): string {
  const source = rows.length > 0 ? numbered('row', rows) : 'what is known';
  return `${source} ${rows.length > 1 ? 'leave' : 'leaves'}`;
}

function describeShortlist(
  { codes, fitting }: Shortlist,
  used: readonly number[],
  so: string,
): string {
  if (codes.length === 0) return `Nothing else fits what is known, ${so}`;
  const list = `${rowsLeave(used.slice(0, -1))} ${listOf(codes, 'or')}`;
  if (used.length === 0) return `${list}, ${so}`;
  const lastRow = numbered('row', used.slice(-1));
  const ending = verb(fitting, `fits ${lastRow}`, `fit ${lastRow}, ${so}`);
  return `${list}. Only ${listOf(fitting, 'and')} ${ending}`;
}

/** What goes wrong if the opposite of the facts is supposed. */
function contradiction(why: Exclude<Cases, Shortlist>, used: readonly number[]): string {
  const lastRow = numbered('row', used.slice(-1));
  const others = used.slice(0, -1);
  if (why.pattern === 'else-codes') {
    const opening = others.length > 0 ? `${rowsLeave(others)} only` : 'the code is';
    return `${opening} ${listOf(why.codes, 'or')}, which ${lastRow} rules out`;
  }

  const gives =
    others.length > 0
      ? `a code that fits ${numbered('row', others)} gives ${lastRow}`
      : `${lastRow} would have`;
  if (why.pattern === 'else-count') {
    return `${gives} too ${why.tooMany ? 'many' : 'few'} ${why.measure}s`;
  }
  const clues = why.clues.map(({ black, white }) => `${black}/${white}`);
  if (clues.length <= CLUES_LISTED) return `${gives} the clue ${listOf(clues, 'or')}`;
  return `no way of filling the rest fits ${numbered('row', used)}`;
}

export function describeCases(why: Cases, { rows: used, facts }: Step, notes: Notes): string {
  const so = `so ${describeFacts(facts, notes)}`;
  if (why.pattern === 'shortlist') return describeShortlist(why, used, so);

  const argument = `${supposing(facts)}, ${contradiction(why, used)}`;
  const fact = facts[0]!;
  if (!('position' in fact)) return `${argument}, ${so}`;
  const subject = facts.some(({ symbol }) => symbol !== fact.symbol) ? 'they are' : 'it is';
  return `${argument}, so ${subject} ${fact.type === 'is' ? 'there' : 'not there'}`;
}

// A step that no pattern fits, as a sentence.
import { listOf } from '../base/text.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import type { Cases, Step } from '../solver/reasons/step.ts';
import { describeFacts } from './facts.ts';
import { counted, numbered, verb } from './phrases.ts';

/** More than this many cannot be checked in one's head. */
const CLUES_LISTED = 2;

/** The opposite of the facts, to be tried out. Several are always strikes. */
function supposing(facts: readonly Fact[]): string {
  const [fact, symbol] = [facts[0]!, listOf([...new Set(facts.map((each) => each.symbol))], 'or')];
  const places = [...new Set(facts.flatMap((each) => ('position' in each ? each.position : [])))];
  if ('position' in fact)
    return `${fact.type === 'is' ? 'Without' : 'With'} ${symbol} in ${numbered('position', places, 'or')}`;
  if (fact.type === 'most')
    return fact.count === 0
      ? `With ${symbol} in the code`
      : `With more than ${counted(fact.count, symbol)}`;
  return fact.count === 1 ? `Without ${symbol}` : `With fewer than ${counted(fact.count, symbol)}`;
}

export function describeCases(why: Cases, { rows: used, facts }: Step, notes: Notes): string {
  const [judge, others] = [numbered('row', used.slice(-1)), used.slice(0, -1)];
  const source = others.length > 0 ? numbered('row', others) : 'what is known';
  const leaves = `${source} ${others.length > 1 ? 'leave' : 'leaves'}`;
  const so = `so ${describeFacts(facts, notes)}`;
  if (why.pattern === 'shortlist') {
    const { codes, fitting } = why;
    if (codes.length === 0) return `Nothing else fits what is known, ${so}`;
    const list = `${leaves} ${listOf(codes, 'or')}`;
    if (used.length === 0) return `${list}, ${so}`;
    return `${list}. Only ${listOf(fitting, 'and')} ${verb(fitting, `fits ${judge}`, `fit ${judge}, ${so}`)}`;
  }

  const fact = facts[0]!;
  const subject = facts.some(({ symbol }) => symbol !== fact.symbol) ? 'they are' : 'it is';
  const end = 'position' in fact ? `so ${subject} ${fact.type === 'is' ? '' : 'not '}there` : so;
  const gives =
    others.length > 0 ? `a code that fits ${source} gives ${judge}` : `${judge} would have`;
  const outcome = (): string => {
    switch (why.pattern) {
      case 'else-codes':
        return `${others.length > 0 ? `${leaves} only` : 'the code is'} ${listOf(why.codes, 'or')}, which ${judge} rules out`;
      case 'else-count':
        return `${gives} too ${why.tooMany ? 'many' : 'few'} ${why.measure}s`;
      default: {
        const clues = why.clues.map(({ black, white }) => `${black}/${white}`);
        if (clues.length <= CLUES_LISTED) return `${gives} the clue ${listOf(clues, 'or')}`;
        return `no way of filling the rest fits ${numbered('row', used)}`;
      }
    }
  };
  return `${supposing(facts)}, ${outcome()}, ${end}`;
}

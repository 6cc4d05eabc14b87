// What follows from one row and the notes.
import type { Board } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import { type Fact, is, isNot, least, most, type Notes } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { copiesIn, DULL, placesOf, rankOf } from './knowledge.ts';
import { type Finding, squaresOf } from './step.ts';

/** The pegs of one symbol in a row, and the least and most squares that they can earn together. */
interface Group {
  readonly symbol: string;
  readonly at: readonly number[];
  readonly sure: number;
  readonly possible: number;
  /** Each square stands for one copy in the code. With 1994 clues, a repeated peg's do not. */
  readonly counted: boolean;
}

function groupsOf(board: Board, notes: Notes, guess: Code): Group[] {
  return [...new Set(guess)].map((symbol) => {
    const at = [...guess].flatMap((peg, position) => (peg === symbol ? position : []));
    const [fewest, limit] = notes.counts[symbol]!;
    const counted = board.clues === 'standard' || at.length === 1;
    const sure = Math.min(fewest, counted ? at.length : 1);
    return {
      symbol,
      at,
      counted,
      sure,
      possible: counted || limit === 0 ? Math.min(limit, at.length) : at.length,
    };
  });
}

const pegsIn = (groups: readonly Group[], count: (group: Group) => number): string =>
  groups.map((group) => group.symbol.repeat(count(group))).join('');

const earnsAtLeast = ({ symbol, counted }: Group, squares: number): Fact =>
  least(symbol, counted ? squares : Math.min(1, squares));

const earnsAtMost = ({ symbol, at, counted }: Group, squares: number): Fact[] =>
  squares === 0 || (counted && squares < at.length) ? [most(symbol, squares)] : [];

function* bySquares(groups: readonly Group[], squares: number): Generator<Finding> {
  const sure = pegsIn(groups, (group) => group.sure);
  const possible = pegsIn(groups, (group) => group.possible);
  if (sure.length === squares)
    yield {
      pattern: 'squares-known',
      pegs: sure,
      facts: groups.flatMap((group) => earnsAtMost(group, group.sure)),
    };
  if (possible.length === squares)
    yield {
      pattern: 'squares-short',
      pegs: possible,
      facts: groups.map((group) => earnsAtLeast(group, group.possible)),
    };
  for (const group of groups) {
    const others = possible.replaceAll(group.symbol, '');
    const known = sure.replaceAll(group.symbol, '');
    if (others.length < squares)
      yield {
        pattern: 'squares-over',
        pegs: others,
        facts: [earnsAtLeast(group, squares - others.length)],
      };
    yield {
      pattern: 'squares-under',
      pegs: known,
      facts: earnsAtMost(group, squares - known.length),
    };
  }
}

function* byBlacks({ positions }: Notes, { guess, clue }: Row): Generator<Finding> {
  const possible = [...positions.keys()].filter((i) => positions[i]!.includes(guess[i]!));
  const sure = possible.filter((i) => positions[i]!.length === 1);
  if (possible.length === clue.black)
    yield { pattern: 'blacks-short', at: possible, facts: possible.map((i) => is(guess[i]!, i)) };
  if (sure.length === clue.black)
    yield {
      pattern: 'blacks-known',
      at: sure,
      facts: possible.flatMap((i) => (sure.includes(i) ? [] : isNot(guess[i]!, i))),
    };
}

function* byWhites(notes: Notes, groups: readonly Group[], whites: number): Generator<Finding> {
  const inPlace = ({ symbol, at }: Group): number[] =>
    at.filter((i) => notes.positions[i]!.includes(symbol));
  // Under 1994 clues, one black takes away the whites of its whole group.
  const sureWhites = (group: Group): number => {
    if (group.counted) return Math.max(0, group.sure - inPlace(group).length);
    return group.sure > 0 && inPlace(group).length === 0 ? group.at.length : 0;
  };
  const pegs = pegsIn(groups, sureWhites);
  if (pegs.length !== whites) return;
  const rest = groups.filter(({ symbol }) => !pegs.includes(symbol));
  const placed = rest.filter((group) => group.sure > 0 && inPlace(group).length === group.sure);
  yield {
    pattern: 'no-white-in',
    pegs,
    facts: placed.flatMap((group) => inPlace(group).map((i) => is(group.symbol, i))),
  };
  yield {
    pattern: 'no-white-out',
    pegs,
    facts: rest.flatMap((group) => (inPlace(group).length === 0 ? most(group.symbol, 0) : [])),
  };
  // A copy elsewhere would earn a white, unless every peg of the group were black.
  const nowhereElse = ({ symbol, at }: Group): Fact[] =>
    placesOf(notes, symbol).flatMap((i) => (at.includes(i) ? [] : isNot(symbol, i)));
  const scarce = rest.filter(
    ({ symbol, at, counted }) => notes.counts[symbol]![1] <= (counted ? at.length : 1),
  );
  yield { pattern: 'no-white-scarce', pegs, facts: scarce.flatMap(nowhereElse) };
  for (const group of rest)
    if (group.counted && inPlace(group).length < group.at.length)
      yield { pattern: 'no-white-spare', pegs, facts: nowhereElse(group) };
}

/** Each square is one peg of the code. The code's other pegs are ones that the row lacks. */
function* byRoom(notes: Notes, guess: Code, rest: number): Generator<Finding> {
  const ranges = Object.entries(notes.counts);
  const beyond = (end: 0 | 1): string =>
    ranges
      .map(([symbol, range]) => symbol.repeat(Math.max(0, range[end] - copiesIn(guess, symbol))))
      .join('');
  const sure = beyond(0);
  const possible = beyond(1);
  const spare = rest - sure.length;
  const symbols = [...new Set(possible)];
  const atMost = (symbol: string): Fact => most(symbol, copiesIn(guess + sure, symbol) + spare);
  const limits = symbols.map(atMost);
  for (const dull of [false, true])
    yield {
      pattern: 'room',
      pegs: sure,
      count: spare,
      facts: limits.filter((fact) => dull === (spare > 0 && rankOf(fact) === DULL)),
    };
  if (rest > 0 && (symbols.length === 1 || possible.length === rest)) {
    const pegs = possible.slice(0, rest);
    yield {
      pattern: 'fill',
      pegs,
      facts: symbols.map((symbol) => least(symbol, copiesIn(guess + pegs, symbol))),
    };
  }
}

export function* fromRow(board: Board, notes: Notes, row: Row): Generator<Finding> {
  const { guess, clue } = row;
  const groups = groupsOf(board, notes, guess);
  const squares = squaresOf(clue);
  const counted = groups.every((group) => group.counted);
  if (squares === 0)
    yield { pattern: 'no-squares', facts: groups.map(({ symbol }) => most(symbol, 0)) };
  if (squares === board.positions && counted) {
    const exactly = (symbol: string): Fact[] =>
      [least, most].map((bound) => bound(symbol, copiesIn(guess, symbol)));
    const placed = clue.white === 0 ? [...guess].map(is) : [];
    yield {
      pattern: 'all-scored',
      facts: [...placed, ...Object.keys(notes.counts).flatMap(exactly)],
    };
  }
  if (clue.black === 0) yield { pattern: 'no-blacks', facts: [...guess].map(isNot) };
  yield* bySquares(groups, squares);
  yield* byBlacks(notes, row);
  yield* byWhites(notes, groups, clue.white);
  if (counted) yield* byRoom(notes, guess, board.positions - squares);
}

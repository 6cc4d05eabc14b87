// What follows from the difference between two rows.
import type { Board } from '../../rules/board.ts';
import type { Code } from '../../rules/code.ts';
import { type Fact, is, isNot, knows, least, most, type Notes } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { copiesIn } from './knowledge.ts';
import { type Finding, squaresOf } from './step.ts';

function* byBlacks({ positions }: Notes, first: Row, second: Row): Generator<Finding> {
  const apart = [...positions.keys()].filter((i) => first.guess[i] !== second.guess[i]);
  const gain = second.clue.black - first.clue.black;
  const [position] = apart;
  if (position !== undefined && apart.length === 1 && gain >= 0) {
    const before = first.guess[position]!;
    const after = second.guess[position]!;
    const facts =
      gain > 0 ? [is(after, position)] : [isNot(before, position), isNot(after, position)];
    yield { pattern: 'one-apart', position, facts };
  }
  const at = apart.filter((i) => positions[i]!.includes(second.guess[i]!));
  if (at.length === gain) {
    const facts = [
      ...at.map((i) => is(second.guess[i]!, i)),
      ...apart.map((i) => isNot(first.guess[i]!, i)),
    ];
    yield { pattern: 'blacks-apart', at, facts };
  }
}

/** The pegs that one guess has and the other lacks, each as the fact that would have it score. */
function extras(guess: Code, other: Code): { symbol: string; count: number }[] {
  return [...guess]
    .map((symbol, i) => ({ symbol, count: copiesIn(guess.slice(0, i + 1), symbol) }))
    .filter(({ symbol, count }) => count > copiesIn(other, symbol));
}

function* bySquares(notes: Notes, first: Row, second: Row): Generator<Finding> {
  const gained = extras(second.guess, first.guess);
  const lost = extras(first.guess, second.guess);
  const scores = ({ symbol, count }: (typeof lost)[number]): Fact => least(symbol, count);
  const fails = ({ symbol, count }: (typeof lost)[number]): Fact => most(symbol, count - 1);
  const blank = gained.filter((peg) => knows(notes, fails(peg)));
  const scoring = lost.filter((peg) => knows(notes, scores(peg)));
  // Only the best case accounts for the difference: each new peg scores, and no old one did.
  if (
    gained.length - blank.length - scoring.length !==
    squaresOf(second.clue) - squaresOf(first.clue)
  )
    return;
  yield {
    pattern: 'squares-apart',
    gained: gained.map(({ symbol }) => symbol).join(''),
    lost: lost.map(({ symbol }) => symbol).join(''),
    given: [...blank.map(fails), ...scoring.map(scores)],
    facts: [
      ...gained.filter((peg) => !blank.includes(peg)).map(scores),
      ...lost.filter((peg) => !scoring.includes(peg)).map(fails),
    ],
  };
}

export function* fromPair(board: Board, notes: Notes, first: Row, second: Row): Generator<Finding> {
  yield* byBlacks(notes, first, second);
  const unrepeated = [first, second].every(({ guess }) => new Set(guess).size === guess.length);
  if (board.clues === 'standard' || unrepeated) yield* bySquares(notes, first, second);
}

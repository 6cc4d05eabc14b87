// Adds facts to the notes, with the consequences that are too obvious to be a step of their own.
import type { Board } from '../../rules/board.ts';
import { type Fact, isOut, knows, type Notes, type Range } from '../../rules/notes.ts';

export const placesOf = ({ positions }: Notes, symbol: string): number[] =>
  [...positions.keys()].filter((position) => positions[position]!.includes(symbol));

export function copiesIn(pegs: string | readonly string[], symbol: string): number {
  let copies = 0;
  for (let i = 0; i < pegs.length; i++) if (pegs[i] === symbol) copies++;
  return copies;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Makes the positions and the counts agree. */
function tidied(board: Board, notes: Notes): Notes {
  const ranges = Object.entries(notes.counts);
  const taken = sum(ranges.map(([, range]) => range[0]));
  const counts = Object.fromEntries(
    ranges.map(([symbol, [fewest, limit]]): [string, Range] => [
      symbol,
      [
        Math.max(fewest, copiesIn(notes.positions, symbol)),
        // That a full code leaves a symbol out is worth saying, so it is left to a step.
        Math.min(
          limit,
          placesOf(notes, symbol).length,
          Math.max(1, board.positions - taken + fewest),
        ),
      ],
    ]),
  );
  const positions = notes.positions.map((allowed) =>
    [...allowed]
      .filter(
        (symbol) =>
          counts[symbol]![1] > 0 &&
          (board.repeats || allowed === symbol || !notes.positions.includes(symbol)),
      )
      .join(''),
  );
  const settled =
    positions.every((allowed, i) => allowed === notes.positions[i]) &&
    ranges.every(([symbol, range]) => range.every((end, i) => end === counts[symbol]![i]));
  return settled ? notes : tidied(board, { positions, counts });
}

export function learn(board: Board, notes: Notes, facts: readonly Fact[]): Notes {
  const positions = [...notes.positions];
  const counts = { ...notes.counts };
  for (const fact of facts) {
    const { symbol } = fact;
    const [fewest, limit] = counts[symbol]!;
    if ('position' in fact)
      positions[fact.position] =
        fact.type === 'is' ? symbol : positions[fact.position]!.replace(symbol, '');
    else if (fact.type === 'least') counts[symbol] = [Math.max(fewest, fact.count), limit];
    else counts[symbol] = [fewest, Math.min(limit, fact.count)];
  }
  return tidied(board, { positions, counts });
}

/** How useful a fact is to a player. Lower is more useful. */
export function rankOf(fact: Fact): number {
  if ('position' in fact) return fact.type === 'is' ? 0 : 2;
  if (fact.type === 'least' || fact.count === 0) return 1;
  return fact.count === 1 ? 3 : DULL;
}

/** The rank of "A appears at most three times", which helps nobody. */
export const DULL = 4;

/** The facts that are news, without those that the others make obvious. */
export function newsIn(notes: Notes, facts: readonly Fact[]): Fact[] {
  const obvious = (fact: Fact): boolean =>
    fact.type === 'is-not' &&
    facts.some((other) =>
      other.type === 'is'
        ? other.position === fact.position
        : isOut(other) && other.symbol === fact.symbol,
    );
  return facts.filter((fact) => !knows(notes, fact) && !obvious(fact));
}

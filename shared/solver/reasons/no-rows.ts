// What follows from the notes alone.
import type { Board } from '../../rules/board.ts';
import { is, isNot, least, most, type Notes } from '../../rules/notes.ts';
import { copiesIn, placesOf } from './knowledge.ts';
import type { Finding } from './step.ts';

export function* fromNotes(board: Board, notes: Notes): Generator<Finding> {
  const ranges = Object.entries(notes.counts);
  const sure = ranges.map(([symbol, [fewest]]) => symbol.repeat(fewest)).join('');
  const possible = ranges.map(([symbol, [, limit]]) => symbol.repeat(limit)).join('');
  for (const [symbol, [fewest, limit]] of ranges) {
    const places = placesOf(notes, symbol);
    if (fewest > 0 && places.length === fewest)
      yield {
        pattern: 'one-place',
        pegs: symbol.repeat(fewest),
        facts: places.map((place) => is(symbol, place)),
      };
    if (limit > 0 && copiesIn(notes.positions, symbol) === limit) {
      const elsewhere = places.filter((place) => notes.positions[place] !== symbol);
      yield {
        pattern: 'all-placed',
        pegs: symbol.repeat(limit),
        facts: elsewhere.map((place) => isNot(symbol, place)),
      };
    }
  }
  if (sure.length === board.positions)
    yield {
      pattern: 'code-full',
      pegs: sure,
      facts: ranges.map(([symbol, range]) => most(symbol, range[0])),
    };
  if (possible.length === board.positions)
    yield {
      pattern: 'only-left',
      pegs: possible,
      facts: ranges.map(([symbol, range]) => least(symbol, range[1])),
    };
}

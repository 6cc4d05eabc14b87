// What follows from the notes alone.
import { is, isNot, least, most } from '../../rules/notes.ts';
import { type Deduction, Findings } from './deduction.ts';
import { type Grid, sum } from './grid.ts';

export function pegsOf(grid: Grid, counts: readonly number[]): string {
  return counts.map((count, index) => grid.symbols[index]!.repeat(count)).join('');
}

export function eliminations(grid: Grid): Deduction[] {
  const found = new Findings(grid);
  const { symbols, board } = grid;
  const placesOf = (index: number): number[] =>
    [...Array(board.positions).keys()].filter((position) => grid.allows(index, position));

  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index]!;
    const count = grid.least[index]!;
    const settled = grid.settledCopies(index);
    const places = grid.placesFor(index);
    if (count === 0 || places === settled) continue;
    if (places === count) {
      const facts = placesOf(index).map((position) => is(symbol, position));
      found.add('elimination', [], { pattern: 'last-place', symbol, count }, facts);
    } else if (settled === grid.most[index]) {
      const others = placesOf(index).filter((position) => !grid.isSettled(index, position));
      const facts = others.map((position) => isNot(symbol, position));
      found.add('elimination', [], { pattern: 'all-placed', symbol, count }, facts);
    }
  }

  const fewest = sum(grid.least);
  const limit = sum(grid.most);
  if (fewest === board.positions && limit > fewest) {
    const facts = grid.least.map((count, index) => most(symbols[index]!, count));
    found.add('elimination', [], { pattern: 'code-full', pegs: pegsOf(grid, grid.least) }, facts);
  } else if (limit === board.positions && limit > fewest) {
    const facts = grid.most.map((count, index) => least(symbols[index]!, count));
    found.add('elimination', [], { pattern: 'only-left', pegs: pegsOf(grid, grid.most) }, facts);
  }
  return found.all;
}

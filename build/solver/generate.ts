// Writes shared/solver/generated/: `npm run generate` for everything, or with `kernel` or the
// names of presets for only those.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBoard } from '../../shared/rules/board.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { root } from '../setup/shell.js';
import { assembleKernel } from './assemble.ts';

/** How many guesses are tried in each position. Where a narrower search has settled the opening, it is given. */
const BOOKS: Record<string, { width: number; opening?: string }> = {
  wbmind: { width: Infinity },
  'wbmind-7': { width: 100 },
  'wbmind-8': { width: 200, opening: 'ABCD' },
  'wbmind-9': { width: 32, opening: 'ABCD' },
  masterbrain: { width: 24, opening: '0123' },
  'bulls-and-cows': { width: 200 },
};

const pathOf = (name: string): string => join(root, 'shared/solver/generated', name);
const wanted = (name: string): boolean => process.argv.length === 2 || process.argv.includes(name);

if (wanted('kernel'))
  writeFileSync(pathOf('kernel.json'), `${JSON.stringify(await assembleKernel())}\n`);

// The solver loads the kernel, so it is imported only now.
const { bookName } = await import('../../shared/solver/books.ts');
const { pack } = await import('../../shared/solver/packed.ts');
const { Search } = await import('../../shared/solver/search.ts');
const { buildTree, summarise } = await import('../../shared/solver/tree.ts');

for (const [name, { opening, width }] of Object.entries(BOOKS).filter(([preset]) =>
  wanted(preset),
)) {
  const board = parseBoard(name);
  const search = new Search(board, width);
  const first = opening ? pack(board, parseCode(board, opening)) : undefined;
  const guesses: number[] = [];
  const tree = buildTree(board, (position) => {
    const guess = (guesses.length === 0 ? first : undefined) ?? search.solve(position).guess!;
    guesses.push(guess);
    return guess;
  });
  const book = guesses.map((guess) => guess.toString(16).padStart(board.positions, '0')).join('');
  const books = JSON.parse(readFileSync(pathOf('books.json'), 'utf8')) as Record<string, string>;
  writeFileSync(
    pathOf('books.json'),
    `${JSON.stringify({ ...books, [bookName(board)]: book }, null, 2)}\n`,
  );
  console.log(name, summarise(tree));
}

// Writes shared/solver/generated/: `npm run generate` for everything, or with `kernel` or the
// names of presets for only those.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Board, parseBoard } from '../../shared/rules/board.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { root } from '../setup/shell.js';
import { assembleKernel } from './assemble.ts';

interface Plan {
  /** How many guesses are tried in each situation. */
  readonly width: number;
  /** The first guess, where a narrower search has already settled it. */
  readonly opening?: string;
}

/** A book is a whole strategy for a preset board. */
const BOOKS: Record<string, Plan> = {
  wbmind: { width: Infinity },
  'wbmind-7': { width: 100 },
  'wbmind-8': { width: 200, opening: 'ABCD' },
  'wbmind-9': { width: 32, opening: 'ABCD' },
  masterbrain: { width: 24, opening: '0123' },
  'bulls-and-cows': { width: 200 },
};

const GENERATED = join(root, 'shared/solver/generated');
const names = process.argv.slice(2);

function isWanted(name: string): boolean {
  return names.length === 0 || names.includes(name);
}

if (isWanted('kernel')) {
  const bytes = await assembleKernel();
  writeFileSync(join(GENERATED, 'kernel.json'), `${JSON.stringify(bytes)}\n`);
}

// The solver imports kernel.json, so it is loaded only now that the file is up to date.
const { bookName } = await import('../../shared/solver/books.ts');
const { pack } = await import('../../shared/solver/packed.ts');
const { Search } = await import('../../shared/solver/search.ts');
const { buildTree, summarise } = await import('../../shared/solver/tree.ts');

/** Returns the guesses in the order that `buildTree` asks for them, one hex digit a symbol. */
function searchBook(board: Board, { width, opening }: Plan): string {
  const search = new Search(board, width);
  const guesses: number[] = [];
  const tree = buildTree(board, (situation) => {
    const isOpening = opening !== undefined && guesses.length === 0;
    const guess = isOpening
      ? pack(board, parseCode(board, opening))
      : search.solve(situation).guess!;
    guesses.push(guess);
    return guess;
  });
  console.log(bookName(board), summarise(tree));
  return guesses.map((guess) => guess.toString(16).padStart(board.positions, '0')).join('');
}

function saveBook(board: Board, book: string): void {
  const path = join(GENERATED, 'books.json');
  const books = JSON.parse(readFileSync(path, 'utf8')) as Record<string, string>;
  books[bookName(board)] = book;
  writeFileSync(path, `${JSON.stringify(books, null, 2)}\n`);
}

for (const [preset, plan] of Object.entries(BOOKS)) {
  if (!isWanted(preset)) continue;
  const board = parseBoard(preset);
  saveBook(board, searchBook(board, plan));
}

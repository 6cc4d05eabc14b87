// What holds for every code that is left, in plain words.
import { alphabet, type Board } from '../rules/board.ts';
import { listOf } from '../base/text.ts';

const TIMES = ['never', 'once', 'twice', 'three times', 'four times', 'five times'];

/** The most telling come first. */
export function deductions(board: Board, codes: Int32Array): string[] {
  const { positions, repeats } = board;
  const symbols = [...alphabet(board)];
  const seenAt = new Int32Array(positions);
  // For each symbol, a bit for each number of copies that some code has.
  const copies = new Int32Array(symbols.length);
  for (let i = 0; i < codes.length; i++) {
    let counts = 0;
    for (let p = 0; p < positions; p++) {
      const symbol = (codes[i]! >> (4 * (positions - 1 - p))) & 15;
      seenAt[p]! |= 1 << symbol;
      counts += 1 << (3 * symbol);
    }
    for (let s = 0; s < copies.length; s++) copies[s]! |= 1 << ((counts >> (3 * s)) & 7);
  }

  const absent = symbols.filter((_, s) => copies[s] === 1);
  const places = [...seenAt].map((bits, p) => ({
    name: `Position ${p + 1}`,
    can: symbols.filter((_, s) => (bits >> s) & 1),
    cannot: symbols.filter((symbol, s) => !((bits >> s) & 1) && !absent.includes(symbol)),
  }));
  const narrowedTo = (count: number): string[] =>
    places
      .filter(({ can }) => can.length === count && count < symbols.length)
      .map(({ name, can }) => `${name} is ${listOf(can, 'or')}.`);
  const limits = symbols
    .map((symbol, s) => ({ symbol, most: 31 - Math.clz32(copies[s]!) }))
    .filter(({ most }) => most > 0 && most < (repeats ? positions : 1))
    .sort((a, b) => a.most - b.most);
  return [
    ...narrowedTo(1),
    ...(absent.length > 0 ? [`There is no ${listOf(absent, 'or')}.`] : []),
    ...narrowedTo(2),
    ...symbols
      .filter((_, s) => !(copies[s]! & 1))
      .map((symbol) => `There is at least one ${symbol}.`),
    ...narrowedTo(3),
    ...places
      .filter(({ cannot }) => cannot.length > 0)
      .map(({ name, cannot }) => `${name} is not ${listOf(cannot, 'or')}.`),
    ...limits.map(({ symbol, most }) => `${symbol} appears at most ${TIMES[most]}.`),
  ];
}

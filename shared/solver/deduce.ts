// What holds for every code that is left.
import { alphabet, type Board } from '../rules/board.ts';

export type Deduction =
  | { readonly type: 'is' | 'is-not'; readonly position: number; readonly symbols: string[] }
  | { readonly type: 'absent' | 'present'; readonly symbols: string[] }
  | { readonly type: 'at-most' | 'exactly'; readonly symbols: string[]; readonly count: number };

/** The most telling come first. */
export function deductions(board: Board, codes: Int32Array): Deduction[] {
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
    position: p,
    can: symbols.filter((_, s) => (bits >> s) & 1),
    cannot: symbols.filter((symbol, s) => !((bits >> s) & 1) && !absent.includes(symbol)),
  }));
  const narrowedTo = (count: number): Deduction[] =>
    places
      .filter(({ can }) => can.length === count && count < symbols.length)
      .map(({ position, can }) => ({ type: 'is', position, symbols: can }));
  const limits = symbols
    .map((symbol, s) => ({ symbol, most: 31 - Math.clz32(copies[s]!) }))
    .filter(({ most }) => most > 0 && most < (repeats ? positions : 1))
    .sort((a, b) => a.most - b.most);
  return [
    ...narrowedTo(1),
    ...(absent.length > 0 ? [{ type: 'absent' as const, symbols: absent }] : []),
    ...narrowedTo(2),
    ...symbols
      .filter((_, s) => !(copies[s]! & 1))
      .map((symbol) => ({ type: 'present' as const, symbols: [symbol] })),
    ...narrowedTo(3),
    ...places
      .filter(({ cannot }) => cannot.length > 0)
      .map(({ position, cannot }) => ({ type: 'is-not' as const, position, symbols: cannot })),
    ...limits.map(({ symbol, most }) => ({
      type: 'at-most' as const,
      symbols: [symbol],
      count: most,
    })),
  ];
}

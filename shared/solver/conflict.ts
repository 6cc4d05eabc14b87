// Clues that no code can satisfy.
import { alphabet, type Board } from '../rules/board.ts';
import type { Row } from '../rules/score.ts';
import { clueId, clueOf, everyCode, pack, type Packed } from './packed.ts';

/** Whether any code would give this clue to this guess. */
export function isPossibleClue(board: Board, { guess, clue }: Row): boolean {
  const [packed, wanted] = [pack(board, guess), clueId(clue)];
  const fits = clue.black + clue.white <= board.positions;
  return fits && everyCode(board).some((code) => clueOf(board, code, packed) === wanted);
}

/** The indexes of a smallest set of rows that cannot all be true; none if the rows agree. */
export function smallestConflict(board: Board, rows: readonly Row[]): number[] {
  const clues = rows.map(({ guess, clue }) => [pack(board, guess), clueId(clue)] as const);
  // Indexed by a set of rows, as bits: whether some code satisfies them all.
  const satisfied = new Uint8Array(2 ** rows.length);
  for (const code of everyCode(board)) {
    let set = 0;
    for (let i = 0; i < clues.length; i++)
      if (clueOf(board, code, clues[i]![0]) === clues[i]![1]) set |= 1 << i;
    satisfied[set] = 1;
  }
  let smallest: number[] = [];
  for (let set = satisfied.length - 1; set > 0; set--) {
    const members = [...rows.keys()].filter((i) => (set >> i) & 1);
    if (satisfied[set]) for (const i of members) satisfied[set ^ (1 << i)] = 1;
    else if (smallest.length === 0 || members.length <= smallest.length) smallest = members;
  }
  return smallest;
}

/** The rows whose clues a half-built guess contradicts, however it is completed. */
export function rowsAgainst(
  board: Board,
  rows: readonly Row[],
  draft: readonly (string | null)[],
): number[] {
  const symbols = [...alphabet(board)];
  return rows.flatMap(({ guess, clue }, index) => {
    const [packed, wanted] = [pack(board, guess), clueId(clue)];
    // To one row, all the symbols that it lacks are alike.
    const stranger = symbols.find((symbol) => !guess.includes(symbol));
    const fillers = symbols.filter((symbol) =>
      board.repeats ? guess.includes(symbol) || symbol === stranger : !draft.includes(symbol),
    );
    const fits = (code: Packed, position: number, free: readonly string[]): boolean => {
      if (position === board.positions) return clueOf(board, code, packed) === wanted;
      const given = draft[position];
      return (given ? [given] : free).some((symbol) =>
        fits(
          (code << 4) | symbols.indexOf(symbol),
          position + 1,
          board.repeats ? free : free.filter((other) => other !== symbol),
        ),
      );
    };
    return fits(0, 0, fillers) ? [] : index;
  });
}

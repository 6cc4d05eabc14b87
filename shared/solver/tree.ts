// A strategy as a tree: a guess, and for each clue to it, the strategy from there on.
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { clueFrom, type ClueId, type Packed, split, unpack } from './packed.ts';
import { type Situation, situationAfter, successors } from './situation.ts';

/** A whole strategy. The winning clue has no branch. */
export interface Tree {
  readonly guess: Packed;
  /** Whether the guess may be the code. */
  readonly canWin: boolean;
  readonly next: ReadonlyMap<ClueId, Tree>;
}

/** Asks `choose` about each situation with more than two codes: parents first, in order of clue. */
export function buildTree(
  board: Board,
  choose: (situation: Situation) => Packed,
  first?: Packed,
): Tree {
  const grow = (situation: Situation, forced?: Packed): Tree => {
    const { codes } = situation;
    const guess = forced ?? (codes.length > 2 ? choose(situation) : codes[0]!);
    const next = new Map<ClueId, Tree>();
    if (codes.length > 1) {
      const after = successors(board, situation, guess);
      for (const part of split(board, codes, guess)) next.set(part.clue, grow(after(part.codes)));
    }
    return { guess, canWin: codes.includes(guess), next };
  };
  return grow(situationAfter(board, []), first);
}

export interface Summary {
  /** Guesses summed over every code. */
  readonly total: number;
  readonly max: number;
  /** How many codes take one guess, two guesses, and so on. */
  readonly distribution: number[];
}

export function summarise(tree: Tree): Summary {
  const distribution: number[] = [];
  let level = [tree];
  while (level.length > 0) {
    distribution.push(level.filter(({ canWin }) => canWin).length);
    level = level.flatMap(({ next }) => [...next.values()]);
  }
  const total = distribution.reduce((sum, codes, i) => sum + codes * (i + 1), 0);
  return { total, max: distribution.length, distribution };
}

/** A tree as `sidemind strategy --json` prints it. */
export interface TreeJson {
  readonly guess: Code;
  readonly next: Record<string, TreeJson>;
}

export function treeJson(board: Board, { guess, next }: Tree): TreeJson {
  const branches = [...next].map(([id, branch]): [string, TreeJson] => {
    const { black, white } = clueFrom(id);
    return [`${black}/${white}`, treeJson(board, branch)];
  });
  return { guess: unpack(board, guess), next: Object.fromEntries(branches) };
}

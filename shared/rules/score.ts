// Scoring a guess. A black square is a symbol in its right place, and a white one is a symbol that
// belongs elsewhere.
import { inEnglish } from '../base/catalogue.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import type { ClueRule } from './board.ts';
import type { Code } from './code.ts';

export interface Clue {
  readonly black: number;
  readonly white: number;
}

/** A guess and the clue it got. */
export interface Row {
  readonly guess: Code;
  readonly clue: Clue;
}

export type Square = 'black' | 'white' | 'blank';

/** The square that each peg of the guess earns. Among equal pegs, the leftmost get the whites. */
export function squaresOfPegs(code: Code, guess: Code, rule: ClueRule): Square[] {
  const unmatched = [...code].filter((symbol, i) => symbol !== guess[i]);
  const scoredBlack = [...code].filter((symbol, i) => symbol === guess[i]);
  return [...guess].map((symbol, i) => {
    if (symbol === code[i]) return 'black';
    const found = unmatched.indexOf(symbol);
    if (found < 0) return 'blank';
    // By the 1994 rule, every misplaced copy of a symbol is white, unless that symbol has scored a black.
    if (rule === '1994') return scoredBlack.includes(symbol) ? 'blank' : 'white';
    unmatched.splice(found, 1);
    return 'white';
  });
}

export function score(code: Code, guess: Code, rule: ClueRule): Clue {
  const squares = squaresOfPegs(code, guess, rule);
  const count = (wanted: Square): number => squares.filter((square) => square === wanted).length;
  return { black: count('black'), white: count('white') };
}

export function sameClue(a: Clue, b: Clue): boolean {
  return a.black === b.black && a.white === b.white;
}

/** The index of the first row whose clue shows that `code` cannot be the secret. */
export function rowRulingOut(code: Code, rows: readonly Row[], rule: ClueRule): number | undefined {
  const index = rows.findIndex(({ guess, clue }) => !sameClue(score(code, guess, rule), clue));
  return index < 0 ? undefined : index;
}

/** A clue as it is drawn: black squares, then white, the rest blank. */
export function clueSquares({ black, white }: Clue, positions: number): Square[] {
  return Array.from({ length: positions }, (_, index) => {
    if (index < black) return 'black';
    return index < black + white ? 'white' : 'blank';
  });
}

/** "2 black, 1 white". */
export function clueSentence({ black, white }: Clue): Sentence {
  return sentence('clue', { black, white });
}

/** "Guess 2: ABCD, 2 black, 1 white". */
export function rowSentence({ guess, clue }: Row, index: number): Sentence {
  return sentence('played-row', { number: index + 1, guess, clue: clueSentence(clue) });
}

/** `clueSentence` in English. */
export function describeClue(clue: Clue): string {
  return inEnglish(clueSentence(clue));
}

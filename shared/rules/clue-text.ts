// Clues as people write them down.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Board } from './board.ts';
import { parseCode } from './code.ts';
import type { Clue, Row } from './score.ts';

/** Reads `2/1`, `2,1`, `2b1w` or `BBW`; `0` and `-` are a clue with no squares. */
export function parseClue(text: string): Clue {
  const compact = text.replace(/\s/g, '').toLowerCase();
  if (compact === '0' || compact === '-') return { black: 0, white: 0 };
  const count = (colour: string): number => compact.split(colour).length - 1;
  if (/^[bw]{1,9}$/.test(compact)) return { black: count('b'), white: count('w') };

  const forms = [
    /^(?<black>\d)[/,](?<white>\d)$/,
    /^(?<black>\d)b(?:(?<white>\d)w)?$/,
    /^(?<white>\d)w(?:(?<black>\d)b)?$/,
  ];
  const groups = forms.map((form) => form.exec(compact)?.groups).find(Boolean);
  if (!groups) throw new InputError(`${quote(text)} is not a clue. Write 2/1, 2,1, 2b1w or BBW.`);
  return { black: Number(groups.black ?? 0), white: Number(groups.white ?? 0) };
}

export function parseRow(board: Board, text: string): Row {
  const [guess, clue, ...extra] = text.split('=');
  if (guess === undefined || clue === undefined || extra.length > 0) {
    throw new InputError(`${quote(text)} is not GUESS=CLUE, as in AABC=1/2.`);
  }
  return { guess: parseCode(board, guess), clue: parseClue(clue) };
}

export function formatRow({ guess, clue }: Row): string {
  return `${guess}=${clue.black}/${clue.white}`;
}

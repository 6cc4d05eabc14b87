// A row as Sidemind itself writes it, such as AABC=1/2. shared/notation reads what people write.
import { InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import type { Board } from './board.ts';
import { parseCode } from './code.ts';
import type { Row } from './score.ts';

export function notARow(text: string): InputError {
  return new InputError(`${quote(text)} is not GUESS=CLUE, as in AABC=1/2.`);
}

export function parseRow(board: Board, text: string): Row {
  const [, guess, black, white] = /^(\w+)=(\d)\/(\d)$/.exec(text) ?? [];
  if (guess === undefined) throw notARow(text);
  return { guess: parseCode(board, guess), clue: { black: Number(black), white: Number(white) } };
}

export function formatRow({ guess, clue }: Row): string {
  return `${guess}=${clue.black}/${clue.white}`;
}

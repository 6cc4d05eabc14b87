// Codes: counting them, numbering them, and checking that a text is one.
import { Refusal } from '../base/refusal.ts';
import { type Sentence, sentence } from '../base/sentence.ts';
import { quote } from '../base/text.ts';
import { alphabet, type Board, symbolRange } from './board.ts';

/** A row of symbols that is legal on its board, such as "ABBC". Only this file makes one. */
export type Code = string & { readonly legal: true };

export function countCodes({ positions, symbols, repeats }: Board): number {
  let count = 1;
  for (let i = 0; i < positions; i++) count *= repeats ? symbols : symbols - i;
  return count;
}

/** The board's codes in alphabetical order, from 0 to `countCodes(board) - 1`. */
export function codeAt(board: Board, index: number): Code {
  let choices = alphabet(board);
  let span = countCodes(board);
  let code = '';
  while (code.length < board.positions) {
    span /= choices.length;
    const symbol = choices.charAt(Math.floor(index / span) % choices.length);
    code += symbol;
    if (!board.repeats) choices = choices.replace(symbol, '');
  }
  return code as Code;
}

export function indexOfCode(board: Board, code: Code): number {
  let choices = alphabet(board);
  let index = 0;
  for (const symbol of code) {
    index = index * choices.length + choices.indexOf(symbol);
    if (!board.repeats) choices = choices.replace(symbol, '');
  }
  return index;
}

/** Why a symbol cannot be played on this board, if it cannot. */
export function symbolRefusal(board: Board, symbol: string): Sentence | undefined {
  if (symbol.length === 1 && alphabet(board).includes(symbol)) return undefined;
  return sentence('code-unknown-symbol', { symbol: quote(symbol), symbols: symbolRange(board) });
}

/** Names a symbol that is there twice, if the board allows no repeats. */
export function repeatRefusal(board: Board, symbols: string): Sentence | undefined {
  if (board.repeats) return undefined;
  const repeated = [...symbols].find((symbol, i) => symbols.indexOf(symbol) < i);
  return repeated ? sentence('code-repeats', { symbol: repeated }) : undefined;
}

/** Why a text is not exactly a code of this board, if it is not. */
export function codeRefusal(board: Board, text: string): Sentence | undefined {
  const symbols = alphabet(board);
  for (const symbol of text) {
    if (!symbols.includes(symbol)) return symbolRefusal(board, symbol);
  }
  if (text.length !== board.positions) {
    const { positions } = board;
    return sentence('code-wrong-length', { code: quote(text), count: text.length, positions });
  }
  return repeatRefusal(board, text);
}

/** Reads a code in either case, with or without spaces and commas. */
export function parseCode(board: Board, text: string): Code {
  const compact = text.normalize('NFKC').replace(/[\s,]/g, '');
  // A Turkish keyboard's capital I has a dot.
  const symbols = compact.toUpperCase().replaceAll('İ', 'I');
  const refusal = codeRefusal(board, symbols);
  if (refusal) throw new Refusal(refusal);
  return symbols as Code;
}

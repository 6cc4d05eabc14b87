import { InputError } from '../base/input-error.ts';
import { plural, quote } from '../base/text.ts';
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

export function symbolProblem(board: Board, symbol: string): string | undefined {
  return symbol.length === 1 && alphabet(board).includes(symbol)
    ? undefined
    : `${quote(symbol)} is not on this board, which uses ${symbolRange(board)}.`;
}

export function repeatProblem(board: Board, symbols: string): string | undefined {
  if (board.repeats) return undefined;
  const repeated = [...symbols].find((symbol, i) => symbols.indexOf(symbol) < i);
  return repeated && `${repeated} is there twice, and this board allows no repeats.`;
}

/** Why a text is not exactly a code of this board, if it is not. */
export function codeProblem(board: Board, text: string): string | undefined {
  const symbols = alphabet(board);
  for (const symbol of text) if (!symbols.includes(symbol)) return symbolProblem(board, symbol);
  if (text.length !== board.positions) {
    return `${quote(text)} has ${plural(text.length, 'symbol')}; this board takes ${board.positions}.`;
  }
  return repeatProblem(board, text);
}

/** Reads a code in either case, with or without spaces and commas. */
export function parseCode(board: Board, text: string): Code {
  const symbols = text.normalize('NFKC').replace(/[\s,]/g, '').toUpperCase().replaceAll('İ', 'I');
  const problem = codeProblem(board, symbols);
  if (problem) throw new InputError(problem);
  return symbols as Code;
}

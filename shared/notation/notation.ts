// Reading and writing codes in another game's symbols, which may be names, emoji or differ only in case.
// Each symbol is replaced by a stand-in, one private-use character, so that the rules and the solver
// still see a plain string with one character to a position.
import { attempt, InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { type Board, checkBoard, LIMITS } from '../rules/board.ts';
import { type Code, parseCode } from '../rules/code.ts';
import {
  charactersIn,
  indexOfSymbol,
  isName,
  namesOf,
  parseSymbols,
  symbolsIn,
} from './symbols.ts';
import { folded, withPlainDigits } from './typed-text.ts';

const STAND_INS = '\ue000\ue001\ue002\ue003\ue004\ue005\ue006\ue007\ue008\ue009';
/** In UTF-16 units. The longest emoji need about half of this. */
const LONGEST_SYMBOL = 32;

/** A board, and how its codes are written. */
export class Notation {
  readonly board: Board;
  /** The symbols of `--symbols`, if it was given. */
  readonly symbols: readonly string[] | undefined;

  /** With `symbols`, the board takes its number of positions from the sample code, if there is one. */
  constructor(board: Board, symbols?: string, sample?: string) {
    if (symbols === undefined) {
      this.board = checkBoard(board);
    } else {
      this.symbols = parseSymbols(symbols);
      this.board = checkBoard(withSymbols(board, this.symbols, sample));
    }
  }

  /** Reads a code as the user typed it. */
  read(text: string): Code {
    const { symbols } = this;
    if (!symbols) return parseCode(this.board, withPlainDigits(charactersIn(text).join('')));
    const standIns = symbolsIn(text, symbols).map((symbol) => standInFor(symbol, symbols));
    const code = attempt(() => parseCode(this.board, standIns.join('')));
    // The refusal quotes stand-ins, which must be turned back into the user's symbols.
    if (code instanceof InputError) throw new InputError(this.write(code.message));
    return code;
  }

  /** Puts the user's symbols back into any text that has codes in it. Names get commas between them. */
  write(text: string, escape = (symbol: string): string => symbol): string {
    const separator = separatorOf(this.symbols ?? []);
    const symbolFor = (standIn: string): string =>
      escape(this.symbols?.[STAND_INS.indexOf(standIn)] ?? standIn);
    // Each run of stand-ins is one code.
    return text.replace(/[\ue000-\ue009]+/g, (code) => [...code].map(symbolFor).join(separator));
  }

  writeJson(value: unknown): string {
    return this.write(JSON.stringify(value), (symbol) => JSON.stringify(symbol).slice(1, -1));
  }
}

function separatorOf(symbols: readonly string[]): string {
  return symbols.some(isName) ? ',' : '';
}

function standInFor(typed: string, symbols: readonly string[]): string {
  const index = indexOfSymbol(typed, symbols);
  if (index < 0) {
    const all = symbols.join(separatorOf(symbols));
    throw new InputError(`${quote(typed)} is not one of the symbols ${all}.`);
  }
  return STAND_INS.charAt(index);
}

function checkSymbols(symbols: readonly string[]): void {
  // Single characters may differ only in case, but names may not.
  const spellings = symbols.some(isName) ? symbols.map(folded) : symbols;
  const twice = symbols.find((_, i) => spellings.indexOf(spellings[i]!) < i);
  if (twice) {
    throw new InputError(
      `--symbols has ${quote(twice)} twice. Give each symbol once, as in 123456 or Red,Blue,Green.`,
    );
  }
  if (symbols.some((symbol) => /[=\p{Cc}\p{Bidi_Control}]/u.test(symbol))) {
    throw new InputError('A symbol cannot be “=” or a control character.');
  }
  // A letter can carry any number of accents, and refusals print the symbols whole.
  const tooLong = symbols.find((symbol) => symbol.length > LONGEST_SYMBOL);
  if (tooLong) throw new InputError(`${quote(tooLong)} is too long to be a symbol.`);
}

/** Refuses a misspelt name first, since it may be counted as several symbols and give a wrong number of positions. */
function countSymbols(code: string, symbols: readonly string[]): number {
  const typed = symbolsIn(code, symbols);
  const canBeListed = symbols.length <= LIMITS.symbols.max;
  if (canBeListed && symbols.some(isName)) {
    for (const symbol of typed) standInFor(symbol, symbols);
  }
  return typed.length;
}

function withSymbols(board: Board, symbols: readonly string[], sample: string | undefined): Board {
  checkSymbols(symbols);
  const positions = sample === undefined ? board.positions : countSymbols(sample, symbols);
  return {
    ...board,
    positions,
    symbols: symbols.length,
    alphabet: STAND_INS.slice(0, symbols.length),
  };
}

/** The symbols of the usual games, fewest first. */
const FAMILIAR = [
  '123456',
  '0123456789',
  'ABCDEF',
  'RGBYWK',
  'RGBYOP',
  'ABCDEFGH',
  'RGBYWKOP',
  'ABCDEFGHIJ',
];

/** The sets of symbols that a game with these codes may have, likeliest first, each as `--symbols` takes it. */
export function likelySymbols(codes: readonly string[]): string[] {
  const characters = codes.flatMap((code) => charactersIn(withPlainDigits(code).toUpperCase()));
  const used = [...new Set(characters)];
  const familiar = FAMILIAR.filter((symbols) => used.every((symbol) => symbols.includes(symbol)));
  const names = new Map(codes.flatMap(namesOf).map((name) => [folded(name), name]));
  return [...familiar, used.join(''), [...names.values()].join(',')];
}

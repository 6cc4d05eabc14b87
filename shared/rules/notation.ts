// Reading and writing codes in another game's symbols, which may be emoji or differ only in case.
// Each symbol is replaced by a stand-in, one private-use character, so that the rules and the solver
// still see a plain string with one character to a position.
import { attempt, InputError } from '../base/input-error.ts';
import { quote } from '../base/text.ts';
import { type Board, checkBoard } from './board.ts';
import { type Code, parseCode } from './code.ts';

const STAND_INS = '\ue000\ue001\ue002\ue003\ue004\ue005\ue006\ue007\ue008\ue009';
/** In UTF-16 units. The longest emoji need about half of this. */
const LONGEST_SYMBOL = 32;

/** What a person would count as the symbols of a code. */
function charactersOf(text: string): string[] {
  const plain = text
    .slice(0, 1000)
    .normalize('NFKC')
    .replace(/[\s,\p{Variation_Selector}]/gu, '');
  return [...new Intl.Segmenter().segment(plain)].map(({ segment }) => segment);
}

/** A board, and how its codes are written. */
export class Notation {
  readonly board: Board;
  readonly #symbols: readonly string[] | undefined;

  /** With `symbols`, the board takes its number of positions from the sample code, if there is one. */
  constructor(board: Board, symbols?: string, sample?: string) {
    if (symbols === undefined) {
      this.board = checkBoard(board);
    } else {
      this.#symbols = charactersOf(symbols);
      this.board = checkBoard(withSymbols(board, this.#symbols, sample));
    }
  }

  /** Reads a code as the user typed it. */
  read(text: string): Code {
    const symbols = this.#symbols;
    if (!symbols) return parseCode(this.board, text);
    const standIns = charactersOf(text).map((character) => standInFor(character, symbols));
    const code = attempt(() => parseCode(this.board, standIns.join('')));
    // The refusal quotes stand-ins, which must be turned back into the user's symbols.
    if (code instanceof InputError) throw new InputError(this.write(code.message));
    return code;
  }

  /** Puts the user's symbols back into any text that has codes in it. */
  write(text: string, escape = (symbol: string): string => symbol): string {
    return text.replace(/[\ue000-\ue009]/g, (standIn) => {
      const symbol = this.#symbols?.[STAND_INS.indexOf(standIn)];
      return escape(symbol ?? standIn);
    });
  }

  writeJson(value: unknown): string {
    return this.write(JSON.stringify(value), (symbol) => JSON.stringify(symbol).slice(1, -1));
  }
}

/** An exact match wins. Failing that, case does not matter. */
function standInFor(character: string, symbols: readonly string[]): string {
  const index = symbols.includes(character)
    ? symbols.indexOf(character)
    : symbols.findIndex((symbol) => symbol.toLowerCase() === character.toLowerCase());
  if (index < 0) {
    throw new InputError(`${quote(character)} is not one of the symbols ${symbols.join('')}.`);
  }
  return STAND_INS.charAt(index);
}

function checkSymbols(symbols: readonly string[]): void {
  const twice = symbols.find((symbol, i) => symbols.indexOf(symbol) < i);
  if (twice) {
    throw new InputError(
      `--symbols has ${quote(twice)} twice. Give each symbol once, as in 123456.`,
    );
  }
  if (symbols.some((symbol) => /[=\p{Cc}\p{Bidi_Control}]/u.test(symbol))) {
    throw new InputError('A symbol cannot be “=” or a control character.');
  }
  // A letter can carry any number of accents, and refusals print the symbols whole.
  const tooLong = symbols.find((symbol) => symbol.length > LONGEST_SYMBOL);
  if (tooLong) throw new InputError(`${quote(tooLong)} is too long to be a symbol.`);
}

function withSymbols(board: Board, symbols: readonly string[], sample: string | undefined): Board {
  checkSymbols(symbols);
  const positions = sample === undefined ? board.positions : charactersOf(sample).length;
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

/** The symbols that a game with these codes may have, likeliest first. */
export function likelySymbols(codes: readonly string[]): string[] {
  const used = [...new Set(codes.flatMap((code) => charactersOf(code.toUpperCase())))];
  const familiar = FAMILIAR.filter((symbols) => used.every((symbol) => symbols.includes(symbol)));
  return [...familiar, used.join('')];
}

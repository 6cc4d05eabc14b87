// The options that describe a board, such as --board and --symbols, and reading codes with them.
import { type Command, Option } from 'commander';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { forShell, isFitToSuggest, quote } from '../../shared/base/text.ts';
import {
  alphabet,
  type Board,
  checkBoard,
  CLUE_RULES,
  type ClueRule,
  parseBoard,
  PRESETS,
} from '../../shared/rules/board.ts';
import type { Code } from '../../shared/rules/code.ts';
import { likelySymbols, Notation } from '../../shared/notation/notation.ts';
import { inRow } from '../../shared/notation/rows.ts';
import { charactersOf, parseSymbols } from '../../shared/notation/symbols.ts';

export interface BoardOptions {
  readonly board: string;
  readonly tries?: string;
  readonly repeats: boolean;
  readonly clues: ClueRule;
  readonly symbols?: string;
  readonly json?: boolean;
}

const PRESET_NAMES = PRESETS.map(({ name }) => name).join(', ');
export const BOARD_HELP = `${PRESET_NAMES}, or positions x symbols such as 5x8`;

export function withBoardOptions(command: Command): Command {
  return command
    .option('--board <BOARD>', BOARD_HELP, 'wbmind')
    .option('--tries <N>', 'tries allowed, 4 to 15')
    .option('--no-repeats', 'no symbol twice in a code or a guess')
    .addOption(
      new Option('--clues <RULE>', 'how white squares are given')
        .choices(CLUE_RULES)
        .default('standard'),
    );
}

export function withSymbolOptions(command: Command): Command {
  return withBoardOptions(command).option(
    '--symbols <TEXT>',
    'the game’s own symbols, such as 1-6, RGBYWK or Red,Blue,Green',
  );
}

/** The board is not checked yet, since `--symbols` may change its size. */
function uncheckedBoard({ board: name, tries, repeats, clues }: BoardOptions): Board {
  const board = parseBoard(name);
  if (tries !== undefined && !/^\d+$/.test(tries)) {
    throw new InputError(`--tries takes a whole number, not ${quote(tries)}.`);
  }
  return {
    ...board,
    tries: Number(tries ?? board.tries),
    repeats: board.repeats && repeats,
    clues,
  };
}

export const boardFrom = (options: BoardOptions): Board => checkBoard(uncheckedBoard(options));

export function symbolsOf(options: BoardOptions): string[] {
  const { symbols } = options;
  return symbols === undefined ? [...alphabet(uncheckedBoard(options))] : parseSymbols(symbols);
}

interface Reading {
  readonly notation: Notation;
  readonly codes: Code[];
}

/** How the codes are to be read: as rows of a game, or as codes by themselves. */
interface Purpose {
  readonly areRows?: boolean;
  /** Other symbols are suggested only if the codes, read with those symbols, pass this test. */
  isPlausible?(board: Board, codes: Code[]): boolean;
}

function readWithSymbols(
  options: BoardOptions,
  texts: readonly string[],
  purpose: Purpose,
): Reading {
  const notation = new Notation(uncheckedBoard(options), options.symbols, texts[0]);
  const read = (text: string, index: number): Code =>
    purpose.areRows ? inRow(index, () => notation.read(text)) : notation.read(text);
  return { notation, codes: texts.map(read) };
}

/** A shell cuts `--symbols Red, Blue` at the space, and the other names then look like a code. */
export function refuseSplitSymbols({ symbols }: BoardOptions, words: readonly string[]): void {
  if (!symbols?.endsWith(',') || words[0] === undefined) return;
  const known = charactersOf(symbols.toLowerCase());
  const [guess = ''] = words[0].toLowerCase().split(/[=＝]/);
  if (charactersOf(guess).every((character) => known.includes(character))) return;
  throw new InputError(
    `--symbols ${quote(symbols)} ends with a comma. Write the list without spaces, or put quotation marks around it.`,
  );
}

/** Shows the command again with `--symbols` added. */
function adviseSymbols(symbols: string): string {
  const [command = '', ...rest] = process.argv.slice(2);
  const line = [command, '--symbols', symbols, ...rest].map(forShell).join(' ');
  const remedy = isFitToSuggest(line) ? `use:\n  sidemind ${line}` : 'give them with --symbols.';
  return `If your game’s symbols are ${symbols}, ${remedy}`;
}

/** Reads codes as typed. If they seem to be in another game's symbols, the refusal suggests those. */
export function readCodes(
  options: BoardOptions,
  texts: readonly string[],
  purpose: Purpose = {},
): Reading {
  const result = attempt(() => readWithSymbols(options, texts, purpose));
  if (!(result instanceof InputError)) return result;
  if (options.symbols !== undefined) throw result;

  for (const symbols of likelySymbols(texts)) {
    const reading = attempt(() => readWithSymbols({ ...options, symbols }, texts, purpose));
    if (reading instanceof InputError) continue;
    if (purpose.isPlausible?.(reading.notation.board, reading.codes) ?? true) {
      throw new InputError(`${result.message} ${adviseSymbols(symbols)}`);
    }
  }
  throw result;
}

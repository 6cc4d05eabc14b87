import { type Command, Option } from 'commander';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { forShell, quote } from '../../shared/base/text.ts';
import {
  type Board,
  checkBoard,
  CLUE_RULES,
  type ClueRule,
  parseBoard,
  PRESETS,
} from '../../shared/rules/board.ts';
import type { Code } from '../../shared/rules/code.ts';
import { likelySymbols, Notation } from '../../shared/rules/notation.ts';

export interface BoardOptions {
  readonly board: string;
  readonly tries?: string;
  readonly repeats: boolean;
  readonly clues: ClueRule;
  readonly symbols?: string;
  readonly json?: boolean;
}

export const BOARD_HELP = `${PRESETS.map(({ name }) => name).join(', ')}, or positions x symbols such as 5x8`;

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
    'the game’s own symbols, such as 123456 or RGBYWK',
  );
}

/** Not yet checked, since `--symbols` may change its size. */
function namedBoard({ board: name, tries, repeats, clues }: BoardOptions): Board {
  const board = parseBoard(name);
  if (tries !== undefined && !/^\d+$/.test(tries))
    throw new InputError(`--tries takes a whole number, not ${quote(tries)}.`);
  return {
    ...board,
    tries: Number(tries ?? board.tries),
    repeats: board.repeats && repeats,
    clues,
  };
}

export const boardFrom = (options: BoardOptions): Board => checkBoard(namedBoard(options));

/** Reads codes as typed. If they seem to be from another game, the refusal gives the line for it. */
export function readCodes(
  options: BoardOptions,
  texts: readonly string[],
  suits: (board: Board, codes: Code[]) => boolean = () => true,
): { notation: Notation; codes: Code[] } {
  const read = (symbols: string | undefined): ReturnType<typeof readCodes> => {
    const notation = new Notation(namedBoard(options), symbols, texts[0]);
    return { notation, codes: texts.map((text) => notation.read(text)) };
  };
  const result = attempt(() => read(options.symbols));
  if (!(result instanceof InputError)) return result;
  const works = (symbols: string): boolean => {
    const tried = attempt(() => read(symbols));
    return !(tried instanceof InputError) && suits(tried.notation.board, tried.codes);
  };
  const symbols = options.symbols === undefined && likelySymbols(texts).find(works);
  if (!symbols) throw result;
  const [command = '', ...rest] = process.argv.slice(2);
  const line = [command, '--symbols', symbols, ...rest].map(forShell).join(' ');
  throw new InputError(
    `${result.message} If your game’s symbols are ${symbols}, use:\n  sidemind ${line}`,
  );
}

import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { quote } from '../../shared/base/text.ts';
import {
  type Board,
  checkBoard,
  CLUE_RULES,
  type ClueRule,
  parseBoard,
  PRESETS,
} from '../../shared/rules/board.ts';

export interface BoardOptions {
  readonly board: string;
  readonly tries?: string;
  readonly repeats: boolean;
  readonly clues: ClueRule;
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

export function boardFrom({ board: name, tries, repeats, clues }: BoardOptions): Board {
  const board = parseBoard(name);
  if (tries !== undefined && !/^\d+$/.test(tries))
    throw new InputError(`--tries takes a whole number, not ${quote(tries)}.`);
  return checkBoard({
    ...board,
    tries: Number(tries ?? board.tries),
    repeats: board.repeats && repeats,
    clues,
  });
}

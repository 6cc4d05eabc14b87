// Commands that need only the rules.
import type { Command } from 'commander';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { Notation } from '../../shared/notation/notation.ts';
import { describeClue, score } from '../../shared/rules/score.ts';
import { splitCodes } from '../../shared/notation/rows.ts';
import {
  boardFrom,
  type BoardOptions,
  readCodes,
  refuseSplitSymbols,
  symbolsOf,
  withBoardOptions,
  withSymbolOptions,
} from './board-options.ts';

export function addCodeCommands(program: Command): void {
  withBoardOptions(program.command('challenge'))
    .description('print the game ID for a code you chose')
    .argument('<CODE...>')
    .action((symbols: string[], options: BoardOptions) => {
      const board = boardFrom(options);
      console.log(formatGameId({ board, code: new Notation(board).read(symbols.join('')) }));
    });

  withSymbolOptions(program.command('score'))
    .description('print the clue that a guess earns')
    .argument('<CODE>')
    .argument('<GUESS...>')
    .option('--json', 'print JSON')
    .action((code: string, guess: string[], options: BoardOptions) => {
      const words = [code, ...guess];
      refuseSplitSymbols(options, words);
      const { codes } = readCodes(options, splitCodes(words, symbolsOf(options)));
      const [secret, guessed] = codes;
      const clue = score(secret!, guessed!, options.clues);
      console.log(options.json ? JSON.stringify(clue) : describeClue(clue));
    });
}

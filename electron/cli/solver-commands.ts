// For people with a real board in front of them.
import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { formatCount, listOf, plural } from '../../shared/base/text.ts';
import { type Board, LIMITS } from '../../shared/rules/board.ts';
import { formatRow, parseRow } from '../../shared/rules/clue-text.ts';
import { countCodes, parseCode } from '../../shared/rules/code.ts';
import { describeClue, type Row } from '../../shared/rules/score.ts';
import { isPossibleClue, smallestConflict } from '../../shared/solver/conflict.ts';
import { suggest } from '../../shared/solver/hint.ts';
import { unpack } from '../../shared/solver/packed.ts';
import { type Method, METHODS, MOST_CODES, strategy } from '../../shared/solver/strategy.ts';
import { summarise, treeJson } from '../../shared/solver/tree.ts';
import { describeCodesLeft, describeSuggestion } from '../../shared/words/coaching.ts';
import { boardFrom, type BoardOptions, withBoardOptions } from './board-options.ts';
import { withProgress } from './progress.ts';

function readRows(board: Board, words: string[]): Row[] {
  if (words.length > LIMITS.tries.max)
    throw new InputError(`A game has at most ${LIMITS.tries.max} rows, not ${words.length}.`);
  return words.map((word) => {
    const row = parseRow(board, word);
    if (isPossibleClue(board, row)) return row;
    throw new InputError(
      `${formatRow(row)} cannot happen. No code gives ${row.guess} ${describeClue(row.clue)}.`,
    );
  });
}

function solve(words: string[], options: BoardOptions): void {
  const board = boardFrom(options);
  const rows = readRows(board, words);
  const suggestion = withProgress((onWork) => suggest(board, rows, onWork));
  if (!suggestion) {
    const conflict = smallestConflict(board, rows);
    const named = rows.flatMap((row, i) =>
      conflict.includes(i) ? `${formatRow(row)} (row ${i + 1})` : [],
    );
    throw new Error(`These clues contradict each other: ${listOf(named, 'and')}.`);
  }
  console.log(
    options.json
      ? JSON.stringify(suggestion)
      : `${describeCodesLeft(suggestion.remaining)}\n${describeSuggestion(suggestion)}`,
  );
}

function printStrategy(options: BoardOptions & { method: Method; first?: string }): void {
  const board = boardFrom(options);
  if (countCodes(board) > MOST_CODES) {
    throw new InputError(
      `A whole strategy is limited to ${formatCount(MOST_CODES)} codes; this board has ${formatCount(countCodes(board))}.`,
    );
  }
  const first = options.first === undefined ? undefined : parseCode(board, options.first);
  const tree = withProgress((onWork) => strategy(board, options.method, first, onWork));
  const { total, max, distribution } = summarise(tree);
  const codes = countCodes(board);
  if (options.json)
    return console.log(
      JSON.stringify({ total, max, codes, distribution, tree: treeJson(board, tree) }),
    );

  const late = distribution.slice(board.tries).reduce((sum, count) => sum + count, 0);
  console.log(`Opening: ${unpack(board, tree.guess)}
Total: ${total} guesses over ${codes} codes, ${(total / codes).toFixed(4)} on average
Longest game: ${max} guesses${late > 0 ? ` (${plural(late, 'code needs', 'codes need')} more than ${board.tries} tries)` : ''}
${distribution.map((count, i) => `${String(i + 1).padStart(4)}: ${count}`).join('\n')}`);
}

export function addSolverCommands(program: Command): void {
  withBoardOptions(program.command('solve'))
    .description('count the codes left, and give the best next guess')
    .argument('[GUESS=CLUE...]', 'a clue is written 2/1, 2,1, 2b1w or BBW')
    .option('--json', 'print JSON')
    .action(solve);

  withBoardOptions(program.command('strategy'))
    .description('work out a whole strategy')
    .addOption(
      new Option('--method <METHOD>', 'how each guess is chosen').choices(METHODS).default('best'),
    )
    .option('--first <GUESS>', 'the opening guess')
    .option('--json', 'print the whole tree as JSON')
    .action(printStrategy);
}

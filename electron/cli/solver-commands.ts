// For people with a real board in front of them.
import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { formatCount, plural } from '../../shared/base/text.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { suggest } from '../../shared/solver/hint.ts';
import { unpack } from '../../shared/solver/packed.ts';
import { chainOf } from '../../shared/solver/reasons/chain.ts';
import { survey } from '../../shared/solver/reasons/lesson.ts';
import { type Method, METHODS, MOST_CODES, strategy } from '../../shared/solver/strategy.ts';
import { summarise, treeJson } from '../../shared/solver/tree.ts';
import { describeCodesLeft, describeSuggestion } from '../../shared/words/coaching.ts';
import { explanationOf } from '../../shared/words/explanation.ts';
import { type BoardOptions, readCodes, withSymbolOptions } from './board-options.ts';
import { withProgress } from './progress.ts';
import { contradiction, readRows, ROW_HELP } from './row-arguments.ts';

function solve(words: string[], options: BoardOptions): void {
  const { notation, rows } = readRows(words, options);
  const suggestion = withProgress((onWork) => suggest(notation.board, rows, onWork));
  if (!suggestion) throw contradiction(notation, rows);
  console.log(
    options.json
      ? notation.writeJson(suggestion)
      : notation.write(
          `${describeCodesLeft(suggestion.remaining)}\n${describeSuggestion(suggestion)}`,
        ),
  );
}

function explain(words: string[], options: BoardOptions): void {
  const { notation, rows } = readRows(words, options);
  const { board } = notation;
  const { remaining, codes } = survey(board, rows);
  if (remaining === 0) throw contradiction(notation, rows);
  const steps = explanationOf(board, rows, [...chainOf(board, rows)]).map(
    ({ rows: used, text, positions, counts }) => ({
      rows: used.map((row) => row + 1).sort((a, b) => a - b),
      text,
      positions,
      counts,
    }),
  );
  if (options.json) return console.log(notation.writeJson({ remaining, steps }));
  const left = `Nothing more follows: ${describeCodesLeft(remaining)}${codes.length > 0 ? ` (${codes.join(' ')})` : ''}.`;
  const lines = steps.map(({ text }, i) => `${String(i + 1).padStart(2)}. ${text}`);
  console.log(
    notation.write([...lines, remaining === 1 ? `The code is ${codes[0]}.` : left].join('\n')),
  );
}

function printStrategy(options: BoardOptions & { method: Method; first?: string }): void {
  const {
    notation,
    codes: [first],
  } = readCodes(options, options.first === undefined ? [] : [options.first]);
  const { board } = notation;
  if (countCodes(board) > MOST_CODES) {
    throw new InputError(
      `A whole strategy is limited to ${formatCount(MOST_CODES)} codes; this board has ${formatCount(countCodes(board))}.`,
    );
  }
  const tree = withProgress((onWork) => strategy(board, options.method, first, onWork));
  const { total, max, distribution } = summarise(tree);
  const codes = countCodes(board);
  if (options.json)
    return console.log(
      notation.writeJson({ total, max, codes, distribution, tree: treeJson(board, tree) }),
    );

  const late = distribution.slice(board.tries).reduce((sum, count) => sum + count, 0);
  console.log(`Opening: ${notation.write(unpack(board, tree.guess))}
Total: ${total} guesses over ${codes} codes, ${(total / codes).toFixed(4)} on average
Longest game: ${max} guesses${late > 0 ? ` (${plural(late, 'code needs', 'codes need')} more than ${board.tries} tries)` : ''}
${distribution.map((count, i) => `${String(i + 1).padStart(4)}: ${count}`).join('\n')}`);
}

export function addSolverCommands(program: Command): void {
  withSymbolOptions(program.command('solve'))
    .description('count the codes left, and give the best next guess')
    .argument('[GUESS=CLUE...]', ROW_HELP)
    .option('--json', 'print JSON')
    .action(solve);

  withSymbolOptions(program.command('explain'))
    .description('give what follows from the clues, step by step')
    .argument('[GUESS=CLUE...]', ROW_HELP)
    .option('--json', 'print JSON')
    .action(explain);

  withSymbolOptions(program.command('strategy'))
    .description('work out a whole strategy')
    .addOption(
      new Option('--method <METHOD>', 'how each guess is chosen').choices(METHODS).default('best'),
    )
    .option('--first <GUESS>', 'the opening guess')
    .option('--json', 'print the whole tree as JSON')
    .action(printStrategy);
}

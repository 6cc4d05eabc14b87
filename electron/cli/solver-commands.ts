// `solve`, `explain` and `strategy`: the solver, for a game that is played somewhere else.
import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { formatCount, plural } from '../../shared/base/text.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { suggest } from '../../shared/solver/hint.ts';
import { unpack } from '../../shared/solver/packed.ts';
import { prove } from '../../shared/solver/proofs/proof.ts';
import { survey } from '../../shared/solver/proofs/truth.ts';
import { type Method, METHODS, MOST_CODES, strategy } from '../../shared/solver/strategy.ts';
import { summarise, treeJson } from '../../shared/solver/tree.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { codesLeftSentence, suggestionSentence } from '../../shared/words/coaching.ts';
import { linesOf } from '../../shared/words/proofs.ts';
import { type BoardOptions, readCodes, withSymbolOptions } from './board-options.ts';
import { wordsOrPipedRows } from './piped-rows.ts';
import { withProgress } from './progress.ts';
import { contradiction, readRows, ROW_HELP } from './row-arguments.ts';

function solve(words: string[], options: BoardOptions): void {
  const { notation, rows } = readRows(words, options);
  const suggestion = withProgress((onWork) => suggest(notation.board, rows, onWork));
  if (!suggestion) throw contradiction(notation, rows);
  if (options.json) {
    console.log(notation.writeJson(suggestion));
    return;
  }
  console.log(inEnglish(codesLeftSentence(suggestion.remaining)));
  console.log(notation.write(inEnglish(suggestionSentence(suggestion))));
}

/** The last line of an explanation. `codes` is empty when there are too many to list. */
function describeConclusion(remaining: number, codes: readonly string[]): string {
  if (remaining === 1) return `The code is ${codes[0]}.`;
  const listed = codes.length > 0 ? ` (${codes.join(' ')})` : '';
  return `Nothing more follows: ${inEnglish(codesLeftSentence(remaining))}${listed}.`;
}

function explain(words: string[], options: BoardOptions): void {
  const { notation, rows } = readRows(words, options);
  const { board } = notation;
  const { remaining, codes } = survey(board, rows);
  if (remaining === 0) throw contradiction(notation, rows);
  const explanation = prove(board, rows).map((step) => {
    const lines = linesOf(board, rows, step).map((line) => inEnglish(line.sentence));
    return { ...step, text: lines.join(' ') };
  });
  if (options.json) {
    const steps = explanation.map((step) => ({
      // Users count rows from 1.
      rows: step.rows.map((row) => row + 1).sort((a, b) => a - b),
      technique: step.technique,
      text: step.text,
      positions: step.after.positions,
      counts: step.after.counts,
    }));
    console.log(notation.writeJson({ remaining, steps }));
    return;
  }
  const lines = explanation.map(({ text }, i) => `${String(i + 1).padStart(2)}. ${text}`);
  lines.push(describeConclusion(remaining, codes));
  console.log(notation.write(lines.join('\n')));
}

/** Says how many codes the strategy fails to find in time, or nothing if it finds them all. */
function describeOverrun(distribution: readonly number[], tries: number): string {
  const late = distribution.slice(tries).reduce((sum, count) => sum + count, 0);
  if (late === 0) return '';
  return ` (${plural(late, 'code needs', 'codes need')} more than ${tries} tries)`;
}

function printStrategy(options: BoardOptions & { method: Method; first?: string }): void {
  const reading = readCodes(options, options.first === undefined ? [] : [options.first]);
  const { notation } = reading;
  const { board } = notation;
  const first = reading.codes[0];
  const codes = countCodes(board);
  if (codes > MOST_CODES) {
    throw new InputError(
      `A whole strategy is limited to ${formatCount(MOST_CODES)} codes; this board has ${formatCount(codes)}.`,
    );
  }
  const tree = withProgress((onWork) => strategy(board, options.method, first, onWork));
  const { total, max, distribution } = summarise(tree);
  if (options.json) {
    console.log(
      notation.writeJson({ total, max, codes, distribution, tree: treeJson(board, tree) }),
    );
    return;
  }
  const lines = [
    `Opening: ${notation.write(unpack(board, tree.guess))}`,
    `Total: ${total} guesses over ${codes} codes, ${(total / codes).toFixed(4)} on average`,
    `Longest game: ${max} guesses${describeOverrun(distribution, board.tries)}`,
    ...distribution.map((count, i) => `${String(i + 1).padStart(4)}: ${count}`),
  ];
  console.log(lines.join('\n'));
}

export function addSolverCommands(program: Command): void {
  withSymbolOptions(program.command('solve'))
    .description('count the codes left, and give the best next guess')
    .argument('[GUESS=CLUE...]', ROW_HELP)
    .option('--json', 'print JSON')
    .action(async (words: string[], options: BoardOptions) =>
      solve(await wordsOrPipedRows(words), options),
    );

  withSymbolOptions(program.command('explain'))
    .description('give what follows from the clues, step by step')
    .argument('[GUESS=CLUE...]', ROW_HELP)
    .option('--json', 'print JSON')
    .action(async (words: string[], options: BoardOptions) =>
      explain(await wordsOrPipedRows(words), options),
    );

  withSymbolOptions(program.command('strategy'))
    .description('work out a whole strategy')
    .addOption(
      new Option('--method <METHOD>', 'how each guess is chosen').choices(METHODS).default('best'),
    )
    .option('--first <GUESS>', 'the opening guess')
    .option('--json', 'print the whole tree as JSON')
    .action(printStrategy);
}

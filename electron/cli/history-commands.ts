// Commands that work on the files, whether or not the app is running.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { formatDuration, printable } from '../../shared/base/text.ts';
import { addLeftOut, describeLeftOut } from '../../shared/history/left-out.ts';
import { type PuzzleFigures, tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { type BoardStatistics, statistics } from '../../shared/history/statistics.ts';
import type { Streak, Totals } from '../../shared/history/tally.ts';
import { describeBoard } from '../../shared/rules/board.ts';
import { exportHistory, importHistory, LARGEST_IMPORT, prepareExport } from '../store/exchange.ts';
import { puzzleJournal, readHistory } from '../store/history.ts';
import { localNow } from '../system/clock.ts';
import { homeFolder } from '../system/home.ts';
import { warn } from './warn.ts';
import { callRunning } from './window-commands.ts';

function describeTotals({ played, won, activeMs }: Totals): string {
  return `${played} played, ${won} won, ${formatDuration(activeMs)} in play`;
}

function describeStreak({ current, best }: Streak): string {
  return `${current} (best ${best})`;
}

function linesForBoard(stats: BoardStatistics): string[] {
  const { lost, gaveUp, abandoned, assisted, replayed } = stats;
  const endings = `${lost} lost, ${gaveUp} given up, ${abandoned} abandoned`;
  return [
    '',
    `${describeBoard(stats.board)}: ${describeTotals(stats)}`,
    `  ${endings}; ${assisted} assisted, ${replayed} replayed`,
    `  streak ${describeStreak(stats.streak)}, daily streak ${describeStreak(stats.dailyStreak)}`,
    `  guesses per unaided win: ${stats.averageGuesses?.toFixed(2) ?? 'none yet'}`,
  ];
}

function linesForPuzzles(figures: PuzzleFigures): string[] {
  const { played, level, bestLevel, solved, assisted, missed, gaveUp, replayed } = figures;
  if (played === 0) return [];
  const techniques = figures.techniques
    .filter(({ met }) => met > 0)
    .map(({ technique, met, unaided }) => {
      const name = inEnglish(sentence(`technique-${technique}`));
      return `  ${name}: ${met} met, ${unaided} solved unaided`;
    });
  const solvings = `${solved} solved unaided, ${assisted} assisted`;
  return [
    '',
    `Puzzles: ${played} played, level ${level} (best ${bestLevel})`,
    `  ${solvings}; ${missed} missed, ${gaveUp} given up, ${replayed} replayed`,
    ...techniques,
  ];
}

function printStatistics({ json }: { json?: boolean }): void {
  const home = homeFolder();
  if (process.env.SIDEMIND_HOME && !existsSync(home)) {
    warn(`There is no data folder ${printable(home, 200)}.`);
  }
  const stats = statistics(readHistory(home), localNow());
  const results = puzzleJournal(home).read();
  const puzzles = tallyPuzzles(results.records).figures;
  for (const note of describeLeftOut(addLeftOut(stats, results))) warn(inEnglish(note));

  if (json) {
    // The recent games are for the window's page.
    const boards = stats.boards.map(({ recent: _, ...figures }) => figures);
    console.log(JSON.stringify({ ...stats, boards, puzzles }));
    return;
  }
  const boardLines = stats.boards.flatMap(linesForBoard);
  console.log([describeTotals(stats), ...boardLines, ...linesForPuzzles(puzzles)].join('\n'));
}

function exportTo(file: string): void {
  if (file === '-' || file === '/dev/stdout') {
    const { text, warnings } = prepareExport(homeFolder(), 'json');
    for (const warning of warnings) warn(inEnglish(warning));
    process.stdout.write(text);
    return;
  }
  const format = /\.csv$/i.test(file) ? 'csv' : 'json';
  console.error(inEnglish(exportHistory(homeFolder(), file, format)));
}

/** Stops as soon as there is more than import takes. */
async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LARGEST_IMPORT) break;
  }
  return Buffer.concat(chunks);
}

async function importFrom(file: string): Promise<void> {
  const isPiped = file === '-' || file === '/dev/stdin';
  const summary = isPiped
    ? importHistory(homeFolder(), 'standard input', await readStandardInput())
    : importHistory(homeFolder(), file);
  console.log(inEnglish(summary));
  // The games are in. An app that cannot be told only shows them a little later.
  await callRunning({ type: 'history-changed' }).catch(() => {});
}

export function addHistoryCommands(program: Command): void {
  program
    .command('stats')
    .description('print your statistics')
    .option('--json', 'print JSON')
    .action(printStatistics);

  program
    .command('export')
    .description('write the history as JSON, or as CSV if FILE ends in .csv')
    .argument('<FILE>', 'or - for JSON on standard output')
    .action(exportTo);

  program
    .command('import')
    .description('merge a JSON export into the history')
    .argument('<FILE>', 'or - for standard input')
    .action(importFrom);
}

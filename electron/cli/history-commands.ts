// Commands that work on the files, whether or not the app is running.
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { formatDuration, plural } from '../../shared/base/text.ts';
import type { PuzzleFigures } from '../../shared/history/puzzle-figures.ts';
import { type BoardStatistics, statistics } from '../../shared/history/statistics.ts';
import type { Totals } from '../../shared/history/tally.ts';
import { describeBoard } from '../../shared/rules/board.ts';
import { exportHistory, importHistory, LARGEST_IMPORT, prepareExport } from '../store/exchange.ts';
import { readHistory } from '../store/history.ts';
import { PuzzleLog } from '../store/puzzle-log.ts';
import { localNow } from '../system/clock.ts';
import { homeFolder } from '../system/home.ts';
import { warn } from './warn.ts';
import { callRunning } from './window-commands.ts';

const describeTotals = ({ played, won, activeMs }: Totals): string =>
  `${played} played, ${won} won, ${formatDuration(activeMs)} in play`;

function describeBoardStatistics(stats: BoardStatistics): string {
  const {
    board,
    streak,
    dailyStreak,
    averageGuesses,
    lost,
    gaveUp,
    abandoned,
    assisted,
    replayed,
  } = stats;
  return `
${describeBoard(board)}: ${describeTotals(stats)}
  ${lost} lost, ${gaveUp} given up, ${abandoned} abandoned; ${assisted} assisted, ${replayed} replayed
  streak ${streak.current} (best ${streak.best}), daily streak ${dailyStreak.current} (best ${dailyStreak.best})
  guesses per unaided win: ${averageGuesses?.toFixed(2) ?? 'none yet'}`;
}

function describePuzzles(figures: PuzzleFigures): string[] {
  const { played, level, bestLevel, solved, assisted, missed, gaveUp, replayed } = figures;
  if (played === 0) return [];
  return [
    `\nPuzzles: ${played} played, level ${level} (best ${bestLevel})`,
    `  ${solved} solved unaided, ${assisted} assisted; ${missed} missed, ${gaveUp} given up, ${replayed} replayed`,
  ];
}

function printStatistics({ json }: { json?: boolean }): void {
  const home = homeFolder();
  if (process.env.SIDEMIND_HOME && !existsSync(home)) warn(`There is no data folder ${home}.`);
  const stats = statistics(readHistory(home), localNow());
  const log = new PuzzleLog(home);
  const [puzzles, skipped] = [log.tally().figures, stats.skipped + log.read().skipped];
  if (skipped > 0) warn(`${plural(skipped, 'line')} of the history could not be read.`);
  if (json)
    console.log(
      JSON.stringify({
        ...stats,
        boards: stats.boards.map(({ recent: _, ...board }) => board),
        puzzles,
      }),
    );
  else
    console.log(
      [
        describeTotals(stats),
        ...stats.boards.map(describeBoardStatistics),
        ...describePuzzles(puzzles),
      ].join('\n'),
    );
}

function writeExport(file: string): void {
  if (file === '-' || file === '/dev/stdout') {
    const { text, warnings } = prepareExport(homeFolder(), 'json');
    warnings.forEach(warn);
    process.stdout.write(text);
  } else console.error(exportHistory(homeFolder(), file, /\.csv$/i.test(file) ? 'csv' : 'json'));
}

/** Stops as soon as there is too much. */
async function standardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > LARGEST_IMPORT) break;
  }
  return Buffer.concat(chunks);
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
    .action(writeExport);

  program
    .command('import')
    .description('merge a JSON export into the history')
    .argument('<FILE>', 'or - for standard input')
    .action(async (file: string) => {
      const piped = file === '-' || file === '/dev/stdin' ? await standardInput() : undefined;
      console.log(importHistory(homeFolder(), piped ? 'standard input' : file, piped));
      // The games are in; an app that cannot be told only shows them a little later.
      await callRunning({ type: 'history-changed' }).catch(() => {});
    });
}

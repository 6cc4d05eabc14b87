// Commands that work on the files, whether or not the app is running.
import type { Command } from 'commander';
import { formatDuration, plural } from '../../shared/base/text.ts';
import { exportFormat } from '../../shared/formats/exchange.ts';
import { type BoardStatistics, statistics, type Totals } from '../../shared/history/statistics.ts';
import { describeBoard } from '../../shared/rules/board.ts';
import { exportHistory, importHistory } from '../store/exchange.ts';
import { type History, readHistory } from '../store/history.ts';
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

function readAndWarn(): History {
  const history = readHistory(homeFolder());
  if (history.skipped > 0)
    warn(`${plural(history.skipped, 'line')} of the history could not be read.`);
  return history;
}

function printStatistics({ json }: { json?: boolean }): void {
  const stats = statistics(readAndWarn(), localNow());
  if (json)
    console.log(
      JSON.stringify({ ...stats, boards: stats.boards.map(({ recent: _, ...board }) => board) }),
    );
  else
    console.log([describeTotals(stats), ...stats.boards.map(describeBoardStatistics)].join('\n'));
}

function writeExport(file: string): void {
  if (file === '-' || file === '/dev/stdout')
    process.stdout.write(exportFormat.format(readAndWarn().games));
  else console.error(exportHistory(homeFolder(), file, /\.csv$/i.test(file) ? 'csv' : 'json'));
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
    .argument('<FILE>')
    .action(async (file: string) => {
      console.log(importHistory(homeFolder(), file));
      // The games are in; an app that cannot be told only shows them a little later.
      await callRunning({ type: 'history-changed' }).catch(() => {});
    });
}

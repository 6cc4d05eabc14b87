// Commands that work on the files, whether or not the app is running.
import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { formatDuration, forShell, isFitToSuggest, printable } from '../../shared/base/text.ts';
import { addLeftOut, describeLeftOut } from '../../shared/history/left-out.ts';
import { type PuzzleFigures, tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { type BoardStatistics, statistics } from '../../shared/history/statistics.ts';
import type { Streak, Totals } from '../../shared/history/tally.ts';
import { describeBoard } from '../../shared/rules/board.ts';
import { LARGEST_EXPORT } from '../store/exchange.ts';
import { planExport, prepareExport, WouldLoseError } from '../store/export.ts';
import { readGames, readResults } from '../store/history.ts';
import { planImport } from '../store/import.ts';
import { localNow } from '../system/clock.ts';
import { findDataFolder } from '../system/folders.ts';
import { withoutInterruption } from './interruption.ts';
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
  const successes = `${solved} solved unaided, ${assisted} assisted`;
  return [
    '',
    `Puzzles: ${played} played, level ${level} (best ${bestLevel})`,
    `  ${successes}; ${missed} missed, ${gaveUp} given up, ${replayed} replayed`,
    ...(figures.bestClimb > 0 ? [`  best climb: ${figures.bestClimb} solved`] : []),
    ...techniques,
  ];
}

function printStatistics({ json }: { json?: boolean }): void {
  const dataFolder = findDataFolder();
  if (process.env.SIDEMIND_HOME && !existsSync(dataFolder)) {
    warn(`There is no data folder ${printable(dataFolder, 200)}.`);
  }
  const { records: games, ...leftOut } = readGames(dataFolder);
  const stats = statistics({ games, ...leftOut }, localNow());
  const results = readResults(dataFolder);
  const puzzles = tallyPuzzles(results.records).figures;
  for (const remark of describeLeftOut(addLeftOut(stats, results))) warn(inEnglish(remark));

  if (json) {
    // The recent games are left out, since only the window shows them.
    const boards = stats.boards.map(({ recent: _, ...figures }) => figures);
    console.log(JSON.stringify({ ...stats, boards, puzzles }));
    return;
  }
  const boardLines = stats.boards.flatMap(linesForBoard);
  console.log([describeTotals(stats), ...boardLines, ...linesForPuzzles(puzzles)].join('\n'));
}

function adviceFor({ canBeImported }: WouldLoseError, file: string): string {
  const name = isFitToSuggest(file) ? forShell(file) : 'FILE';
  const force = `To replace it all the same: sidemind export ${name} --force`;
  return canBeImported ? `To import it: sidemind import ${name}\n${force}` : force;
}

function exportTo(file: string, options: { force?: true }): void {
  if (file === '-' || file === '/dev/stdout') {
    const { text, warnings } = prepareExport(findDataFolder(), 'json');
    for (const warning of warnings) warn(inEnglish(warning));
    process.stdout.write(text);
    return;
  }
  const format = /\.csv$/i.test(file) ? 'csv' : 'json';
  try {
    const commit = planExport(findDataFolder(), file, format, options);
    // Ctrl+C must still work for a pipe, which may block for ever and leaves no half-written file.
    const isPipe = existsSync(file) && !statSync(file).isFile();
    console.error(inEnglish(isPipe ? commit() : withoutInterruption(commit)));
  } catch (error) {
    if (!(error instanceof WouldLoseError)) throw error;
    throw new Error(`${error.message}\n${adviceFor(error, file)}`);
  }
}

/** Stops reading once the input is too large to import. */
async function readStandardInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LARGEST_EXPORT) break;
  }
  return Buffer.concat(chunks);
}

async function importFrom(file: string): Promise<void> {
  const isPiped = file === '-' || file === '/dev/stdin';
  const commit = isPiped
    ? planImport(findDataFolder(), 'standard input', await readStandardInput())
    : planImport(findDataFolder(), file);
  console.log(inEnglish(withoutInterruption(commit)));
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
    .option('--force', 'replace FILE even if records would be lost')
    .action(exportTo);

  program
    .command('import')
    .description('merge a JSON export, history.jsonl or puzzles.jsonl into the history')
    .argument('<FILE>', 'or - for standard input')
    .action(importFrom);
}

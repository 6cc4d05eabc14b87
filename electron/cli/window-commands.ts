// Commands that act on the app.
import { randomInt } from 'node:crypto';
import { type Command, Option } from 'commander';
import * as v from 'valibot';
import waitFor from 'p-wait-for';
import { dateOf } from '../../shared/base/calendar.ts';
import { InputError } from '../../shared/base/input-error.ts';
import { date } from '../../shared/base/schemas.ts';
import { printable, quote } from '../../shared/base/text.ts';
import { tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import type { DealIntent } from '../../shared/play/deal.ts';
import type { Call } from '../../shared/protocol/calls.ts';
import { alphabet, type Board, parseBoard, presetOf } from '../../shared/rules/board.ts';
import { formatRow } from '../../shared/rules/row-text.ts';
import {
  givenRows,
  levelSchema,
  type LogicPuzzle,
  TOP_LEVEL,
} from '../../shared/rules/puzzle-id.ts';
import { dailyLogicPuzzle } from '../../shared/solver/daily-puzzle.ts';
import { cleanId, makePuzzle } from '../../shared/solver/puzzles.ts';
import { call, connectToApp } from '../link/client.ts';
import { readResults } from '../store/history.ts';
import { localNow } from '../system/clock.ts';
import { findDataFolder } from '../system/folders.ts';
import { findProcess } from '../system/processes/tree.ts';
import { BOARD_HELP } from './board-options.ts';
import { withApp } from './launch.ts';

const QUIT_WAIT_MS = 5000;
const POLL_MS = 10;

function startAndCall(message: Call): Promise<void> {
  return withApp(findDataFolder(), (socket) => call(socket, message));
}

/** Calls the app if it is running, and does `otherwise` if it is not. */
export async function callRunning(message: Call, otherwise?: () => Promise<void>): Promise<void> {
  const socket = await connectToApp(findDataFolder());
  if (socket) await call(socket, message);
  else await otherwise?.();
}

async function waitForExit(pid: number): Promise<void> {
  const app = findProcess(pid);
  const timeout = { milliseconds: QUIT_WAIT_MS, fallback: () => {} };
  await waitFor(() => !app?.isRunning(), { interval: POLL_MS, timeout });
}

/** Returns once the app has gone, so that a script can go on to move its files. */
async function quit(): Promise<void> {
  const socket = await connectToApp(findDataFolder());
  if (!socket) return;
  try {
    const { pid } = await call(socket, { type: 'quit' });
    await waitForExit(pid);
  } catch (error) {
    // An app that closes the connection without answering was quitting already.
    const closedByApp = socket.readableEnded || socket.errored;
    if (!closedByApp) throw error;
  }
}

export const showWindow = (): Promise<void> => startAndCall({ type: 'show' });
const deal = (intent: DealIntent): Promise<void> => startAndCall({ type: 'deal', intent });

/** Even a running app is called by `startAndCall`, because only that lets it take the keyboard on Windows. */
async function toggle(): Promise<void> {
  const socket = await connectToApp(findDataFolder());
  socket?.destroy();
  await startAndCall({ type: socket ? 'toggle' : 'show' });
}

function parsePreset(name: string): Board {
  const board = parseBoard(name);
  if (presetOf(board)) return board;
  throw new InputError(
    `Only the presets have a daily game, and ${printable(name.trim(), 20)} is not one.`,
  );
}

function parseLevel(text: string): number {
  const level = Number(text.normalize('NFKC'));
  if (v.is(levelSchema, level)) return level;
  throw new InputError(`--level takes a whole number from 1 to ${TOP_LEVEL}, not ${quote(text)}.`);
}

function parseDate(text: string): string {
  if (v.is(date, text)) return text;
  throw new InputError(`--daily takes a date such as 2027-01-04, not ${quote(text)}.`);
}

function printPuzzle(puzzle: LogicPuzzle): void {
  const { id, level, board } = puzzle;
  const rows = givenRows(puzzle).map(formatRow);
  console.log(
    JSON.stringify({ id, level, symbols: alphabet(board), repeats: board.repeats, rows }),
  );
}

function playersLevel(): number {
  return tallyPuzzles(readResults(findDataFolder()).records).figures.level;
}

async function showPuzzle({
  level,
  daily,
  json,
}: {
  level?: number;
  daily?: string | true;
  json?: true;
}): Promise<void> {
  const day = daily === true ? dateOf(localNow()) : daily;
  if (!json) await deal(day ? { type: 'daily-puzzle', date: day } : { type: 'puzzle', level });
  else if (day) printPuzzle(dailyLogicPuzzle(day));
  else printPuzzle(makePuzzle(level ?? playersLevel(), randomInt));
}

export function addWindowCommands(program: Command): void {
  program
    .command('new')
    .description('start a new game')
    .argument('[BOARD]', `${BOARD_HELP} (default: the current board)`)
    .action((name?: string) =>
      deal({ type: 'new-game', board: name === undefined ? undefined : parseBoard(name) }),
    );

  program
    .command('daily')
    .description('show today’s game')
    .argument('[BOARD]', 'a preset (default: the current board)')
    .action((name?: string) =>
      deal({ type: 'daily', board: name === undefined ? undefined : parsePreset(name) }),
    );

  program
    .command('puzzle')
    .description('show a puzzle: a few rows that just one code fits')
    .option('--level <N>', `1 to ${TOP_LEVEL} (default: yours)`, parseLevel)
    .addOption(
      new Option('--daily [DATE]', 'today’s puzzle, or that of a date such as 2027-01-04')
        .argParser(parseDate)
        .conflicts('level'),
    )
    .option('--json', 'print a fresh one instead')
    .action(showPuzzle);

  program
    .command('play')
    .description('play the game or puzzle with this ID')
    .argument('<ID...>')
    .action((words: string[]) => deal({ type: 'play-id', id: cleanId(words.join(' ')) }));

  program
    .command('jump')
    .description('move the window to the next monitor')
    .action(() =>
      callRunning({ type: 'jump' }, () => Promise.reject(new Error('Sidemind is not running.'))),
    );

  program
    .command('hide')
    .description('hide the window')
    .action(() => callRunning({ type: 'hide' }));

  program.command('toggle').description('hide the window, or bring it back').action(toggle);

  program.command('quit').description('quit the app').action(quit);
}

// `begin`, `ask` and `end` mark a wait that is no command. They run in other programs' hooks, so
// they return at once, print nothing, and fail only if they are used wrongly.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { printable, quote } from '../../shared/base/text.ts';
import { usualDuration } from '../../shared/jobs/estimates.ts';
import { endOfStatus, LONGEST_LABEL } from '../../shared/jobs/job.ts';
import { longAfter, parseAfter } from '../../shared/jobs/timing.ts';
import { hashOf } from '../follow/command-hash.ts';
import { mayStartApp } from '../follow/reporter.ts';
import {
  readMark,
  readMarks,
  removeMark,
  removeStale,
  writeBeginning,
  writeSign,
} from '../link/mark-files.ts';
import { isAsking, type Mark, type Sign, workingMs } from '../link/mark.ts';
import { startingMark } from '../link/address.ts';
import { appEnvironment } from '../link/app-environment.ts';
import { call, connectToApp } from '../link/client.ts';
import { terminalAddressOf } from '../link/terminal-address.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { causeOf } from '../system/errors.ts';
import { currentFolder, homeFolder } from '../system/home.ts';
import { callersOf, findProcess, startOrder } from '../system/processes.ts';
import { waitUntil } from '../system/wait-until.ts';
import { withApp } from './launch.ts';
import { warn } from './warn.ts';

/** An app that is stuck must not hold up the caller. */
const REPLY_WAIT_MS = 300;
const POLL_MS = 250;
/** An assistant may end its turn and its session at once, and the turn's own result must come first. */
const INTERRUPTION_DELAY_MS = 1000;
/** Windows has exit statuses of 32 bits. */
const LARGEST_STATUS = 2 ** 32 - 1;
const LARGEST_PID = 2 ** 31 - 1;

interface MarkOptions {
  /** A process ID. */
  readonly assistant?: number;
}

function parseName(text: string): string {
  if (printable(text, LONGEST_LABEL).trim()) return text;
  throw new InputError('A wait needs a name that is not blank.');
}

function parseStatus(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_STATUS) return Number(text);
  throw new InputError(`--status takes an exit status, such as 0 or 1, not ${quote(text)}.`);
}

function parsePid(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= LARGEST_PID) return Number(text);
  throw new InputError(`--assistant takes a process ID, not ${quote(text)}.`);
}

/** Returns false if no app is running. */
async function tellApp(home: string): Promise<boolean> {
  const socket = await connectToApp(home);
  if (!socket) return false;
  // An app that does not answer finds the file the next time it looks.
  const answered = call(socket, { type: 'marks-changed' }).catch(() => {});
  await Promise.race([answered, delay(REPLY_WAIT_MS, undefined, { ref: false })]);
  socket.destroy();
  return true;
}

/** Leaves a process behind that holds neither the caller's folder nor its pipes. */
function startAppLater(home: string, id: string): void {
  const waiter = spawn(process.execPath, [join(distFolder, 'cli.cjs'), 'start-for-mark', id], {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', 'ignore'),
    windowsHide: true,
    cwd: parse(distFolder).root,
    env: {
      ...process.env,
      ...appEnvironment,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '',
      SIDEMIND_HOME: home,
    },
  });
  waiter.on('error', (error) => warn(`Cannot open the window: ${causeOf(error)}.`));
  waiter.unref();
}

/** Starts the app once a mark is long or needs the player. The app then reads the mark itself. */
async function startForMark(id: string): Promise<void> {
  const home = homeFolder();
  const pid = readMark(home, id)?.assistant;
  const assistant = pid === undefined ? undefined : findProcess(pid);
  const outcome = (): 'over' | 'due' | undefined => {
    const mark = readMark(home, id);
    if (!mark || mark.end || (pid !== undefined && !assistant?.isRunning())) return 'over';
    return isAsking(mark) || workingMs(mark, Date.now()) >= mark.longAfterMs ? 'due' : undefined;
  };
  const isDue = (await waitUntil(outcome, { everyMs: POLL_MS })) === 'due';
  if (isDue && mayStartApp(home)) {
    await withApp(home, (socket) => socket.destroy(), { background: true });
  }
}

/** Without an assistant, two marks are the same wait if they have one name, folder and terminal. */
function isSameWait(a: Mark, b: Mark): boolean {
  if (a.assistant !== undefined || b.assistant !== undefined) return a.key === b.key;
  return a.hash === b.hash && a.terminal.tty === b.terminal.tty;
}

/** A program that is interrupted may never send its `end`, so a second `begin` starts afresh. */
function removeReplaced(home: string): void {
  const marks = readMarks(home);
  for (const [index, mark] of marks.entries()) {
    const isReplaced = marks.slice(index + 1).some((later) => isSameWait(mark, later));
    if (isReplaced && !mark.end) removeMark(home, mark);
  }
}

/** Tells the app, or else removes a result that nobody will come for. Returns whether an app runs. */
async function announce(home: string, key: string): Promise<boolean> {
  // This is asked first, because an app removes that file once it is listening.
  const isAppStarting = existsSync(startingMark(home));
  const isAppRunning = await tellApp(home);
  if (isAppRunning || isAppStarting) return isAppRunning;
  for (const mark of readMarks(home)) {
    if (mark.key === key && mark.end) removeMark(home, mark);
  }
  return false;
}

async function begin(name: string, { assistant }: MarkOptions): Promise<void> {
  const home = homeFolder();
  const folder = currentFolder();
  const id = randomUUID();
  const key = assistant === undefined ? id : hashOf({ name, assistant });
  const hash = hashOf({ folder, name });
  const usualMs = usualDuration(new EstimateStore(home).runsOf(hash));
  // A command in the background may have lost its parent already.
  const callers =
    assistant === undefined ? callersOf(process.pid) : [assistant, ...callersOf(assistant)];
  removeStale(home, Date.now());
  writeBeginning(home, {
    id,
    key,
    order: startOrder(),
    label: printable(name, LONGEST_LABEL),
    folder,
    nameHash: hashOf(name),
    hash,
    beganAt: Date.now(),
    longAfterMs: parseAfter(process.env.SIDEMIND_AFTER) ?? longAfter(usualMs),
    usualMs,
    callers,
    terminal: terminalAddressOf(assistant ?? process.pid, process.env),
    assistant,
  });
  removeReplaced(home);
  const isAppRunning = await announce(home, key);
  if (!isAppRunning && mayStartApp(home)) startAppLater(home, id);
}

/** A wait can be ended from anywhere, so of several with one name this takes the nearest. */
function nearestMark(home: string, name: string): Mark | undefined {
  const nameHash = hashOf(name);
  const named = readMarks(home).filter((mark) => mark.nameHash === nameHash && !mark.end);
  if (named.length < 2) return named[0];
  const { tty } = terminalAddressOf(process.pid, process.env);
  const inFolder = named.filter(({ folder }) => folder === currentFolder());
  const near = inFolder.length > 0 ? inFolder : named;
  return near.findLast(({ terminal }) => terminal.tty === tty) ?? near.at(-1);
}

async function addSign(
  name: string,
  says: Sign['says'],
  { assistant }: MarkOptions,
): Promise<void> {
  const home = homeFolder();
  const key = assistant === undefined ? nearestMark(home, name)?.key : hashOf({ name, assistant });
  if (key === undefined) return;

  const id = randomUUID();
  const at = Date.now();
  const isInterruption = typeof says === 'object' && says.how === 'interrupted';
  if (isInterruption && assistant !== undefined) await delay(INTERRUPTION_DELAY_MS);
  writeSign(home, { id, key, order: startOrder(), at, says });
  const mark = readMarks(home).findLast(({ signs }) => signs.at(-1)?.id === id);
  if (mark?.end?.how === 'passed' && workingMs(mark, at) >= 0) {
    new EstimateStore(home).recordPass(mark.hash, workingMs(mark, at));
  }
  await announce(home, key);
}

function warnOfFailure(error: unknown): void {
  warn(`Cannot mark the wait: ${causeOf(error)}`);
}

function assistantOption(): Option {
  return new Option('--assistant <PID>', 'the wait is a turn of this process').argParser(parsePid);
}

export function addMarkCommands(program: Command): void {
  program
    .command('begin')
    .description('mark the start of a wait that is no command')
    .argument('<NAME>', 'what the job is called')
    .addOption(assistantOption())
    .action((name: string, options: MarkOptions) =>
      begin(parseName(name), options).catch(warnOfFailure),
    );

  program
    .command('ask')
    .description('say that such a wait needs you')
    .argument('<NAME>', 'as given to begin')
    .option('--answered', 'say that it no longer does')
    .addOption(assistantOption())
    .action((name: string, options: MarkOptions & { answered?: true }) =>
      addSign(parseName(name), options.answered ? 'answered' : 'asking', options).catch(
        warnOfFailure,
      ),
    );

  program
    .command('end')
    .description('mark the end of that wait')
    .argument('<NAME>', 'as given to begin')
    .option('--status <N>', 'its exit status', parseStatus, 0)
    .addOption(assistantOption())
    .action((name: string, options: MarkOptions & { status: number }) =>
      addSign(parseName(name), endOfStatus(options.status), options).catch(warnOfFailure),
    );

  program.command('start-for-mark', { hidden: true }).argument('<ID>').action(startForMark);
}

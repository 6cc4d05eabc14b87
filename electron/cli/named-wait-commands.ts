// `sidemind begin`, `ask` and `end`, by which a script or a coding assistant tells of a wait of its own.
// They run in other programs' hooks, so they return at once, print nothing, and fail only on bad usage.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import waitFor from 'p-wait-for';
import { InputError } from '../../shared/base/input-error.ts';
import { printable, quote } from '../../shared/base/text.ts';
import { usualDuration } from '../../shared/jobs/estimates.ts';
import { endOfStatus, LONGEST_LABEL } from '../../shared/jobs/job.ts';
import { longAfter, parseAfter } from '../../shared/jobs/timing.ts';
import { hashOf } from '../follow/command-hash.ts';
import { mayStartApp } from '../follow/reporter.ts';
import {
  readNamedWait,
  readNamedWaits,
  removeNamedWait,
  removeStale,
  writeBeginning,
  writeSign,
} from '../link/named-wait-files.ts';
import { isAsking, type NamedWait, type Sign, workingMs } from '../link/named-wait.ts';
import { startingLock } from '../link/address.ts';
import { appEnvironment } from '../link/app-environment.ts';
import { call, connectToApp } from '../link/client.ts';
import { terminalAddressOf } from '../link/terminal-address.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { causeOf } from '../system/errors.ts';
import { currentFolder, findDataFolder } from '../system/folders.ts';
import { startOrder } from '../system/processes/linux.ts';
import { callersOf, findProcess } from '../system/processes/tree.ts';
import { withApp } from './launch.ts';
import { warn } from './warn.ts';

/** An app that is stuck must not hold up the caller. */
const REPLY_WAIT_MS = 300;
const POLL_MS = 250;
/**
 * An assistant may end its turn and its session at once, and the end of a session is reported as an
 * interruption. That is held back for this long, so that the turn's own result is recorded first.
 */
const INTERRUPTION_DELAY_MS = 1000;
/** Windows has exit statuses of 32 bits. */
const LARGEST_STATUS = 2 ** 32 - 1;
const LARGEST_PID = 2 ** 31 - 1;

interface NamedWaitOptions {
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
async function tellApp(dataFolder: string): Promise<boolean> {
  const socket = await connectToApp(dataFolder);
  if (!socket) return false;
  // An app that does not answer finds the file the next time it looks.
  const answered = call(socket, { type: 'named-waits-changed' }).catch(() => {});
  await Promise.race([answered, delay(REPLY_WAIT_MS, undefined, { ref: false })]);
  socket.destroy();
  return true;
}

/** Runs `startForNamedWait` in a detached process, which holds neither the caller's folder nor its pipes. */
function startAppLater(dataFolder: string, id: string): void {
  const waiter = spawn(process.execPath, [join(distFolder, 'cli.cjs'), 'start-for-wait', id], {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', 'ignore'),
    windowsHide: true,
    cwd: parse(distFolder).root,
    env: {
      ...process.env,
      ...appEnvironment,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '',
      SIDEMIND_HOME: dataFolder,
    },
  });
  waiter.on('error', (error) => warn(`Cannot open the window: ${causeOf(error)}.`));
  waiter.unref();
}

/** Starts the app once a named wait is long or needs the player. The app then reads its files itself. */
async function startForNamedWait(id: string): Promise<void> {
  const dataFolder = findDataFolder();
  const pid = readNamedWait(dataFolder, id)?.assistant;
  const assistant = pid === undefined ? undefined : findProcess(pid);
  const stage = (): 'early' | 'due' | 'over' => {
    const wait = readNamedWait(dataFolder, id);
    if (!wait || wait.end || (pid !== undefined && !assistant?.isRunning())) return 'over';
    return isAsking(wait) || workingMs(wait, Date.now()) >= wait.longAfterMs ? 'due' : 'early';
  };
  await waitFor(() => stage() !== 'early', { interval: POLL_MS });
  if (stage() === 'due' && mayStartApp(dataFolder)) {
    await withApp(dataFolder, (socket) => socket.destroy(), { background: true });
  }
}

/** Without an assistant, two waits are the same if they have one name, folder and terminal. */
function isSameWait(a: NamedWait, b: NamedWait): boolean {
  if (a.assistant !== undefined || b.assistant !== undefined) return a.key === b.key;
  return a.hash === b.hash && a.terminal.tty === b.terminal.tty;
}

/** A program that is interrupted may never send its `end`, so a second `begin` starts afresh. */
function removeReplaced(dataFolder: string): void {
  const namedWaits = readNamedWaits(dataFolder);
  for (const [index, wait] of namedWaits.entries()) {
    const isReplaced = namedWaits.slice(index + 1).some((later) => isSameWait(wait, later));
    if (isReplaced && !wait.end) removeNamedWait(dataFolder, wait);
  }
}

/** Tells the app of a change. With no app to read it, an ended wait is removed. Returns whether an app runs. */
async function announce(dataFolder: string, key: string): Promise<boolean> {
  // The lock is checked before the socket, because a starting app removes the lock once it is listening.
  const isAppStarting = existsSync(startingLock(dataFolder));
  const isAppRunning = await tellApp(dataFolder);
  if (isAppRunning || isAppStarting) return isAppRunning;
  for (const wait of readNamedWaits(dataFolder)) {
    if (wait.key === key && wait.end) removeNamedWait(dataFolder, wait);
  }
  return false;
}

async function begin(name: string, { assistant }: NamedWaitOptions): Promise<void> {
  const dataFolder = findDataFolder();
  const folder = currentFolder();
  const id = randomUUID();
  const key = assistant === undefined ? id : hashOf({ name, assistant });
  const hash = hashOf({ folder, name });
  const usualMs = usualDuration(new EstimateStore(dataFolder).runsOf(hash));
  // An assistant may run us in the background, where our parent may have gone. So its own ID is used.
  const callers =
    assistant === undefined ? callersOf(process.pid) : [assistant, ...callersOf(assistant)];
  removeStale(dataFolder, Date.now());
  writeBeginning(dataFolder, {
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
  removeReplaced(dataFolder);
  const isAppRunning = await announce(dataFolder, key);
  if (!isAppRunning && mayStartApp(dataFolder)) startAppLater(dataFolder, id);
}

/** A wait can be ended from anywhere, so of several with one name this takes the nearest. */
function nearestNamedWait(dataFolder: string, name: string): NamedWait | undefined {
  const nameHash = hashOf(name);
  const named = readNamedWaits(dataFolder).filter(
    (wait) => wait.nameHash === nameHash && !wait.end,
  );
  if (named.length < 2) return named[0];
  const { tty } = terminalAddressOf(process.pid, process.env);
  const inFolder = named.filter(({ folder }) => folder === currentFolder());
  const near = inFolder.length > 0 ? inFolder : named;
  return near.findLast(({ terminal }) => terminal.tty === tty) ?? near.at(-1);
}

async function addSign(
  name: string,
  says: Sign['says'],
  { assistant }: NamedWaitOptions,
): Promise<void> {
  const dataFolder = findDataFolder();
  const key =
    assistant === undefined ? nearestNamedWait(dataFolder, name)?.key : hashOf({ name, assistant });
  if (key === undefined) return;

  const id = randomUUID();
  const at = Date.now();
  const isInterruption = typeof says === 'object' && says.how === 'interrupted';
  if (isInterruption && assistant !== undefined) await delay(INTERRUPTION_DELAY_MS);
  writeSign(dataFolder, { id, key, order: startOrder(), at, says });
  const wait = readNamedWaits(dataFolder).findLast(({ signs }) => signs.at(-1)?.id === id);
  if (wait?.end?.how === 'passed' && workingMs(wait, at) >= 0) {
    new EstimateStore(dataFolder).recordPass(wait.hash, workingMs(wait, at));
  }
  await announce(dataFolder, key);
}

function warnOfFailure(error: unknown): void {
  warn(`Cannot record the wait: ${causeOf(error)}`);
}

function assistantOption(): Option {
  return new Option('--assistant <PID>', 'the wait is a turn of this process').argParser(parsePid);
}

export function addNamedWaitCommands(program: Command): void {
  program
    .command('begin')
    .description('say that a wait has begun, in a script or an assistant')
    .argument('<NAME>', 'what the job is called')
    .addOption(assistantOption())
    .action((name: string, options: NamedWaitOptions) =>
      begin(parseName(name), options).catch(warnOfFailure),
    );

  program
    .command('ask')
    .description('say that such a wait needs you')
    .argument('<NAME>', 'as given to begin')
    .option('--answered', 'say that it no longer does')
    .addOption(assistantOption())
    .action((name: string, options: NamedWaitOptions & { answered?: true }) =>
      addSign(parseName(name), options.answered ? 'answered' : 'asking', options).catch(
        warnOfFailure,
      ),
    );

  program
    .command('end')
    .description('say that such a wait is over')
    .argument('<NAME>', 'as given to begin')
    .option('--status <N>', 'its exit status', parseStatus, 0)
    .addOption(assistantOption())
    .action((name: string, options: NamedWaitOptions & { status: number }) =>
      addSign(parseName(name), endOfStatus(options.status), options).catch(warnOfFailure),
    );

  program.command('start-for-wait', { hidden: true }).argument('<ID>').action(startForNamedWait);
}

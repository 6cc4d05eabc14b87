// `begin` and `end` mark a wait that is no command. They run in other programs' hooks, so they
// return at once, print nothing, and fail only if they are used wrongly.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { Command } from 'commander';
import { InputError } from '../../shared/base/input-error.ts';
import { printable, quote } from '../../shared/base/text.ts';
import { usualDuration } from '../../shared/jobs/estimates.ts';
import { endOfStatus, LONGEST_LABEL } from '../../shared/jobs/job.ts';
import { longAfter, parseAfter } from '../../shared/jobs/timing.ts';
import { hashOf } from '../follow/command-hash.ts';
import { mayStartApp } from '../follow/reporter.ts';
import { LONGEST_MARK_MS, readMark, readMarks, removeMark, writeMark } from '../link/mark-files.ts';
import { startingMark } from '../link/address.ts';
import { appEnvironment } from '../link/app-environment.ts';
import { call, connectToApp } from '../link/client.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { causeOf } from '../system/errors.ts';
import { currentFolder, homeFolder } from '../system/home.ts';
import { callersOf } from '../system/processes.ts';
import { waitUntil } from '../system/wait-until.ts';
import { withApp } from './launch.ts';
import { warn } from './warn.ts';

/** An app that is stuck must not hold up the caller. */
const REPLY_WAIT_MS = 300;
const POLL_MS = 250;
/** Windows has exit statuses of 32 bits. */
const LARGEST_STATUS = 2 ** 32 - 1;

function parseName(text: string): string {
  if (printable(text, LONGEST_LABEL).trim()) return text;
  throw new InputError('A wait needs a name that is not blank.');
}

function parseStatus(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_STATUS) return Number(text);
  throw new InputError(`--status takes an exit status, such as 0 or 1, not ${quote(text)}.`);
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

/** Starts the app once a mark has turned out to be long. The app then reads the mark itself. */
async function startForMark(id: string): Promise<void> {
  const home = homeFolder();
  const outcome = (): 'over' | 'long' | undefined => {
    const mark = readMark(home, id);
    if (!mark || mark.end) return 'over';
    return Date.now() - mark.beganAt >= mark.longAfterMs ? 'long' : undefined;
  };
  const isLong = (await waitUntil(outcome, { everyMs: POLL_MS })) === 'long';
  if (isLong && mayStartApp(home)) {
    await withApp(home, (socket) => socket.destroy(), { background: true });
  }
}

async function begin(name: string): Promise<void> {
  const home = homeFolder();
  const folder = currentFolder();
  const hash = hashOf({ folder, name });
  const now = Date.now();
  // A program that is interrupted may never send its `end`, so a second `begin` starts afresh.
  for (const old of readMarks(home)) {
    const isReplaced = old.hash === hash && !old.end;
    if (isReplaced || now - old.beganAt > 2 * LONGEST_MARK_MS) removeMark(home, old.id);
  }

  const id = randomUUID();
  const label = printable(name, LONGEST_LABEL);
  const nameHash = hashOf(name);
  const usualMs = usualDuration(new EstimateStore(home).runsOf(hash));
  const longAfterMs = parseAfter(process.env.SIDEMIND_AFTER) ?? longAfter(usualMs);
  const callers = callersOf(process.pid);
  writeMark(home, {
    id,
    label,
    folder,
    nameHash,
    hash,
    beganAt: now,
    longAfterMs,
    usualMs,
    callers,
  });
  const isAppRunning = await tellApp(home);
  if (!isAppRunning && mayStartApp(home)) startAppLater(home, id);
}

async function end(name: string, status: number): Promise<void> {
  const home = homeFolder();
  const nameHash = hashOf(name);
  const named = readMarks(home).filter((mark) => mark.nameHash === nameHash && !mark.end);
  const mark = named.find(({ folder }) => folder === currentFolder()) ?? named.at(-1);
  if (!mark) return;

  const at = Date.now();
  writeMark(home, { ...mark, end: { ...endOfStatus(status), at } });
  if (status === 0 && at >= mark.beganAt)
    new EstimateStore(home).recordPass(mark.hash, at - mark.beganAt);
  // This is asked first, because an app removes that file once it is listening.
  const isAppStarting = existsSync(startingMark(home));
  const isAppRunning = await tellApp(home);
  if (!isAppRunning && !isAppStarting) removeMark(home, mark.id);
}

function warnOfFailure(error: unknown): void {
  warn(`Cannot mark the wait: ${causeOf(error)}`);
}

export function addMarkCommands(program: Command): void {
  program
    .command('begin')
    .description('mark the start of a wait that is no command')
    .argument('<NAME>', 'what the strip calls it')
    .action((name: string) => begin(parseName(name)).catch(warnOfFailure));

  program
    .command('end')
    .description('mark the end of that wait')
    .argument('<NAME>', 'as given to begin')
    .option('--status <N>', 'its exit status', parseStatus, 0)
    .action((name: string, { status }: { status: number }) =>
      end(parseName(name), status).catch(warnOfFailure),
    );

  program.command('start-for-mark', { hidden: true }).argument('<ID>').action(startForMark);
}

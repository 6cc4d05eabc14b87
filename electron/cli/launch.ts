// Starting the app from the command.
import { execFile, spawn } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { distFolder } from '../dist.ts';
import { startingMark } from '../link/address.ts';
import { connectToApp } from '../link/client.ts';
import { BACKGROUND_FLAG, backEndFlags, hasDisplay, NO_DISPLAY } from '../link/launch-flags.ts';

const START_TIMEOUT_MS = 30_000;
const STALE_MARK_MS = 5000;
const POLL_MS = 25;

type CommandLine = [executable: string, ...args: string[]];

const packageRoot = join(distFolder, '..');

/** An installed package runs the command on the app's own binary; under npm it is looked up. */
function appCommand(background: boolean): Promise<CommandLine> {
  if (packageRoot.endsWith('.asar'))
    return Promise.resolve([process.env.APPIMAGE ?? process.execPath]);
  const lookup = [
    join(packageRoot, 'build/setup/print-runtime.js'),
    ...(background ? ['--offline'] : []),
  ];
  return new Promise((resolve, reject) => {
    const child = execFile(
      process.execPath,
      lookup,
      { maxBuffer: Infinity },
      (error, stdout, stderr) => {
        if (error)
          reject(
            new Error(background ? stderr.trim() : 'Sidemind cannot start without a runtime.'),
          );
        else resolve([stdout.trim(), packageRoot]);
      },
    );
    if (!background) child.stderr?.pipe(process.stderr);
  });
}

/** True when starting the app falls to this process. */
function claimStart(mark: string): boolean {
  const age = Date.now() - (statSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
  if (Math.abs(age) > STALE_MARK_MS) rmSync(mark, { force: true });
  try {
    writeFileSync(mark, '', { flag: 'wx' });
    return true;
  } catch {
    // With no mark in the way the disk is at fault; the single-instance lock still holds.
    return !statSync(mark, { throwIfNoEntry: false });
  }
}

/** Settles when the app has ended: at once if it fails, or hands over to another instance. */
async function runApp(
  [executable, ...args]: CommandLine,
  home: string,
  background: boolean,
): Promise<void> {
  args.push(...backEndFlags(process.platform, process.env, []));
  if (background) args.push(BACKGROUND_FLAG);
  // Chromium refuses to sandbox root.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const { ELECTRON_RUN_AS_NODE: _, NODE_OPTIONS: __, ...env } = process.env;

  // In its own session with no pipes and no hold on this folder, the app outlives the terminal.
  const app = spawn(executable, args, {
    detached: true,
    stdio: 'ignore',
    cwd: homeOrRoot(),
    env: { ...env, SIDEMIND_HOME: home },
  });
  app.unref();
  await new Promise<void>((resolve, reject) => {
    app.on('error', reject).on('exit', (code, signal) => {
      if (code === 0) resolve();
      else
        reject(
          new Error(
            `The window could not be opened (${signal ?? `exit code ${code}`}). Run ${executable} to see why.`,
          ),
        );
    });
  });
}

function homeOrRoot(): string {
  return statSync(homedir(), { throwIfNoEntry: false })?.isDirectory() ? homedir() : '/';
}

/** Connects to the app, starting it if need be. In the background, nothing is downloaded. */
export async function reachApp(home: string, { background = false } = {}): Promise<Socket> {
  let socket = await connectToApp(home);
  if (socket) return socket;
  if (!hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);

  const mark = startingMark(home);
  let starting = false;
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    rmSync(mark, { force: true });
    failure = error;
  };
  // Polls are counted rather than timed, so a first download does not use up the wait.
  for (let polls = 0; !socket; polls++) {
    if (failure) throw failure;
    if (polls * POLL_MS > START_TIMEOUT_MS) throw new Error('Sidemind did not start in time.');
    if (!starting && claimStart(mark)) {
      starting = true;
      const command = await appCommand(background).catch(fail);
      // It may have handed over to an instance that was quitting; the mark then goes stale.
      if (command) runApp(command, home, background).then(() => (starting = false), fail);
    }
    await delay(POLL_MS);
    socket = await connectToApp(home);
  }
  return socket;
}

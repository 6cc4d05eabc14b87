// Running the app's binary from the command, and saying why if it dies.
import { execFile, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { startLog } from '../link/address.ts';
import { BACKGROUND_FLAG, launchFlags, ownExecutable } from '../link/launch-flags.ts';
import { knownFailure, lastWords } from '../link/start-failure.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { causeOf } from '../system/errors.ts';
import { appEnvironment } from './environment.ts';

type CommandLine = [executable: string, ...args: string[]];

const packageRoot = join(distFolder, '..');

/** An installed package runs the command on the app's own binary; under npm it is looked up. */
export async function appCommand(background: boolean): Promise<CommandLine> {
  const flags = [...launchFlags(), ...(background ? [BACKGROUND_FLAG] : [])];
  if (packageRoot.endsWith('.asar'))
    return [ownExecutable(process.env, process.execPath), ...flags];
  const lookup = [
    join(packageRoot, 'build/setup/print-runtime.js'),
    ...(background ? ['--offline'] : []),
  ];
  return new Promise((resolve, reject) => {
    const child = execFile(process.execPath, lookup, (error, stdout, stderr) => {
      if (!error) resolve([stdout.trim(), packageRoot, ...flags]);
      else reject(new Error(background ? stderr.trim() : 'It cannot start without a runtime.'));
    });
    if (!background) child.stderr?.pipe(process.stderr);
  });
}

/** A file, unlike a pipe, lets the app outlive us. Without room for one, it starts all the same. */
function openLog(home: string): number | undefined {
  try {
    return openSync(startLog(home), 'w', 0o600);
  } catch {
    return undefined;
  }
}

function homeOrRoot(): string {
  return statSync(homedir(), { throwIfNoEntry: false })?.isDirectory() ? homedir() : '/';
}

/** Settles when the app has ended: at once if it fails, or hands over to another instance. */
export function runApp([executable, ...args]: CommandLine, home: string): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, NODE_OPTIONS: __, ...env } = process.env;
  const log = openLog(home);
  // In its own session with no pipes and no hold on this folder, the app outlives the terminal.
  const app = spawn(executable, args, {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', log ?? 'ignore'),
    cwd: homeOrRoot(),
    env: { ...env, ...appEnvironment, SIDEMIND_HOME: home },
  });
  app.unref();
  if (log !== undefined) closeSync(log);

  return new Promise((resolve, reject) => {
    app.on('error', (error) => reject(new Error(`Cannot run ${executable}: ${causeOf(error)}.`)));
    app.on('exit', (code, signal) => {
      if (code === 0) return resolve();
      const output = log === undefined ? '' : readFileSync(startLog(home), 'utf8');
      const reason = knownFailure(output, executable, 'sidemind --no-sandbox') ?? lastWords(output);
      const death = `The window could not be opened (${signal ?? `exit code ${code}`}).`;
      reject(new Error(reason ? `${death} ${reason}` : death));
    });
  });
}

// Running the app's binary from the command, and saying why if it dies.
import { execFile, spawn } from 'node:child_process';
import { closeSync, openSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { printablePath } from '../../shared/base/text.ts';
import { startLog } from '../link/address.ts';
import { BACKGROUND_FLAG, launchFlags, ownExecutable } from '../link/launch-flags.ts';
import { knownFailure, likeliestErrorLine } from '../link/start-failure.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';
import { causeOf } from '../system/errors.ts';
import { appEnvironment } from '../link/app-environment.ts';

type CommandLine = [executable: string, ...args: string[]];

const packageRoot = join(distFolder, '..');

/** Finds Electron's binary. Unless `offline` is set, it is downloaded if it is missing. */
function findRuntime(offline: boolean): Promise<string> {
  const args = [join(packageRoot, 'build/setup/print-runtime.js')];
  if (offline) args.push('--offline');
  return new Promise((resolve, reject) => {
    // A detached process has no console on Windows, so its child would open one.
    const child = execFile(
      process.execPath,
      args,
      { windowsHide: true },
      (error, stdout, stderr) => {
        if (!error) resolve(stdout.trim());
        else reject(new Error(offline ? stderr.trim() : 'It cannot start without a runtime.'));
      },
    );
    if (!offline) child.stderr?.pipe(process.stderr);
  });
}

/** The command line that starts the app. With `offline`, a missing Electron is not downloaded. */
export async function appCommand(
  background: boolean,
  { offline = background } = {},
): Promise<CommandLine> {
  const flags = launchFlags();
  if (background) flags.push(BACKGROUND_FLAG);
  // In an installed package, the command is already running on the app's own binary.
  if (packageRoot.endsWith('.asar')) {
    return [ownExecutable(process.env, process.execPath), ...flags];
  }
  return [await findRuntime(offline), packageRoot, ...flags];
}

/** The log is a file, because a pipe would close when we exit. Undefined if it cannot be opened. */
function openLog(dataFolder: string): number | undefined {
  try {
    return openSync(startLog(dataFolder), 'w', 0o600);
  } catch {
    return undefined;
  }
}

function homeOrRoot(): string {
  return statSync(homedir(), { throwIfNoEntry: false })?.isDirectory() ? homedir() : '/';
}

function environmentForApp(dataFolder: string): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = { ...process.env, ...appEnvironment, SIDEMIND_HOME: dataFolder };
  // These are meant for the command, and would break the app.
  delete env.ELECTRON_RUN_AS_NODE;
  delete env.NODE_OPTIONS;
  return env;
}

function describeFailedStart(ending: string, output: string, executable: string): string {
  const summary = `The window could not be opened (${ending}).`;
  const reason =
    knownFailure(output, executable, 'sidemind --no-sandbox') ?? likeliestErrorLine(output);
  return reason ? `${summary} ${reason}` : summary;
}

/** Starts the app. Resolves if it exits cleanly, as when another instance is running, and rejects if it fails. */
export function runApp([executable, ...args]: CommandLine, dataFolder: string): Promise<void> {
  const log = openLog(dataFolder);
  // In its own session with no pipes and no hold on this folder, the app outlives the terminal.
  const app = spawn(executable, args, {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', log ?? 'ignore'),
    cwd: homeOrRoot(),
    env: environmentForApp(dataFolder),
  });
  app.unref();
  if (log !== undefined) closeSync(log);

  return new Promise((resolve, reject) => {
    app.on('error', (error) => {
      reject(new Error(`Cannot run ${printablePath(executable)}: ${causeOf(error)}.`));
    });
    app.on('exit', (code, signal) => {
      if (code === 0) {
        resolve();
        return;
      }
      const output = log === undefined ? '' : readFileSync(startLog(dataFolder), 'utf8');
      reject(new Error(describeFailedStart(signal ?? `exit code ${code}`, output, executable)));
    });
  });
}

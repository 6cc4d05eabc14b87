// Runs Electron in the foreground, for `npm start` and `npm run dev`.
import { type ChildProcess, spawn } from 'node:child_process';
import { hasDisplay, launchFlags, NO_DISPLAY } from '../electron/link/launch-flags.ts';
import { knownFailure } from '../electron/link/start-failure.ts';
import { lacksLibraries, requireDebianPackages, RUNTIME_PACKAGES } from './setup/debian.js';
import { findRuntime } from './setup/runtime.js';

/** This many characters of standard error are kept, to find out why a start failed. */
const OUTPUT_KEPT = 10_000;

export interface Launch {
  readonly executable: string;
  /** The folder with the app's package.json. */
  readonly folder: string;
  readonly flags: readonly string[];
  /** The command that the user typed, such as `npm start`, for advice after a failure. */
  readonly command: string;
  /** Added to this process's own. */
  readonly env?: NodeJS.ProcessEnv;
  /** Whether `send` reaches the app's main process. */
  readonly messages?: boolean;
}

/** Checks that this machine can show a window, and returns Electron's executable. */
export function prepareElectron(): string {
  if (!hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);
  const { executable } = findRuntime();
  if (lacksLibraries(executable)) requireDebianPackages(RUNTIME_PACKAGES);
  return executable;
}

export function runElectron(launch: Launch): ChildProcess {
  const { executable, folder, flags, command } = launch;
  const env = { ...process.env, ...launch.env };
  // Some editors set this in their terminals, and it turns Electron into plain Node.
  delete env.ELECTRON_RUN_AS_NODE;
  const app = spawn(executable, [folder, ...launchFlags(flags), ...flags], {
    stdio: ['inherit', 'inherit', 'pipe', launch.messages ? 'ipc' : 'ignore'],
    env,
  });

  let output = '';
  app.stderr?.on('data', (text) => {
    output = (output + text).slice(-OUTPUT_KEPT);
  });
  app.stderr?.pipe(process.stderr);
  app.on('error', ({ message }) => {
    console.error(`Electron could not be run: ${message}`);
    process.exit(1);
  });
  app.on('exit', (code) => {
    if (code === 0) return;
    const advice = knownFailure(output, executable, `${command} -- --no-sandbox`);
    if (advice) console.error(`\n${advice}`);
  });
  return app;
}

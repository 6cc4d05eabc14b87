// `npm start`: runs the built app in the foreground.
import { spawn } from 'node:child_process';
import { hasDisplay, launchFlags, NO_DISPLAY } from '../electron/link/launch-flags.ts';
import { knownFailure } from '../electron/link/start-failure.ts';
import { requireDebianPackages, RUNTIME_PACKAGES } from './setup/debian.js';
import { findRuntime } from './setup/runtime.js';
import { main, root } from './setup/shell.js';

const OUTPUT_KEPT = 10_000;

await main(() => {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (!hasDisplay(process.platform, env)) throw new Error(NO_DISPLAY);
  requireDebianPackages(RUNTIME_PACKAGES);
  const { executable } = findRuntime();
  const given = process.argv.slice(2);
  const app = spawn(executable, [root, ...launchFlags(given), ...given], {
    stdio: ['inherit', 'inherit', 'pipe'],
    env,
  });
  let output = '';
  app.stderr.on('data', (text) => (output = (output + text).slice(-OUTPUT_KEPT)));
  app.stderr.pipe(process.stderr);
  process.on('SIGTERM', () => app.kill());
  app.on('error', ({ message }) => console.error(`Electron could not be run: ${message}`));
  app.on('exit', (code) => {
    const advice = code !== 0 && knownFailure(output, executable, 'npm start -- --no-sandbox');
    if (advice) console.error(`\n${advice}`);
    process.exit(code ?? 1);
  });
});

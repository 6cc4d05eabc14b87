// `npm start`: runs the built app in the foreground.
import { spawn } from 'node:child_process';
import { requireDebianPackages, RUNTIME_PACKAGES } from './debian.js';
import { findRuntime } from './runtime.js';
import { main, root } from './shell.js';

await main(() => {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    throw new Error('There is no display to open the window on (DISPLAY is not set).');
  }
  requireDebianPackages(RUNTIME_PACKAGES);
  // Chromium refuses to sandbox root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const app = spawn(findRuntime().executable, [root, ...flags, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env,
  });
  process.on('SIGTERM', () => app.kill());
  app.on('exit', (code) => process.exit(code ?? 1));
});

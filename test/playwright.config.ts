import { defineConfig } from '@playwright/test';

const onLinux = process.platform === 'linux';

export default defineConfig({
  outputDir: 'results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // On Linux each worker has a desktop of its own; elsewhere they would share the keyboard.
  workers: onLinux ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [
    // The real app, started afresh for each test.
    { name: 'app', testDir: 'app' },
    // The page, in an app that the tests share.
    { name: 'pages', testDir: 'pages' },
    // The window as the X server sees it, with a real pointer and keyboard.
    ...(onLinux ? [{ name: 'desktop', testDir: 'desktop' }] : []),
    // The command alone.
    { name: 'command', testDir: 'command', testIgnore: onLinux ? [] : '**/command/linux/**' },
    // Every screen and every board, which `npm run test:thorough` asks for.
    { name: 'thorough', testDir: 'thorough', testMatch: '*.spec.ts', default: false },
    // Every screen in every language, which `npm run test:languages` asks for.
    ...(onLinux ? [{ name: 'languages', testDir: 'languages', default: false }] : []),
    // Slow checks, at their short length. They run only when asked for with `--project=stress`.
    ...(onLinux ? [{ name: 'stress', testDir: 'stress', default: false }] : []),
  ],
});

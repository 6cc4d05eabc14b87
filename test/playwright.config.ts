// Every Playwright test. With no `--project`, those of `npm test` run. suites.ts asks for the others.
import { defineConfig } from '@playwright/test';

const onLinux = process.platform === 'linux';

/** Each runs some of the tests in other-desktops/ under one window manager. */
const OTHER_DESKTOPS = [
  { name: 'newcomer', manager: 'GNOME', tests: ['newcomer'] },
  { name: 'GNOME', manager: 'GNOME', tests: ['tour', 'going-back', 'gnome', 'morning'] },
  { name: 'xfwm4', manager: 'xfwm4', tests: ['tour', 'going-back', 'full-screen', 'extras'] },
  { name: 'Orca', manager: 'xfwm4', tests: ['orca'] },
  { name: 'i3', manager: 'i3', tests: ['tour', 'going-back', 'place'] },
  { name: 'mutter', manager: 'mutter', tests: ['tour', 'going-back', 'full-screen'] },
  { name: 'KWin', manager: 'KWin', tests: ['tour', 'going-back', 'full-screen'] },
  { name: 'sway', manager: 'sway', tests: ['tour', 'going-back'] },
  { name: 'Openbox', manager: 'openbox', tests: ['full-screen', 'morning', 'wayland'] },
];

const ON_REQUEST = [
  { name: 'thorough', testDir: 'app/thorough' },
  { name: 'languages', testDir: 'app/languages' },
  { name: 'stress', testDir: 'app/stress' },
  { name: 'long-stress', testDir: 'app/stress', timeout: 20 * 60_000 },
  { name: 'shells', testDir: 'shells' },
  { name: 'installers', testDir: 'installers', timeout: 300_000, fullyParallel: false },
  { name: 'wine', testDir: 'wine', timeout: 300_000 },
  ...OTHER_DESKTOPS.map(({ name, manager, tests }) => ({
    name: `desktop ${name}`,
    testDir: 'other-desktops',
    testMatch: tests.map((file) => `${file}.spec.ts`),
    fullyParallel: false,
    use: { manager },
  })),
];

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
    { name: 'play', testDir: 'app/play' },
    { name: 'pages', testDir: 'app/pages' },
    ...(onLinux ? [{ name: 'window', testDir: 'app/window' }] : []),
    { name: 'command', testDir: 'command', testIgnore: onLinux ? [] : '**/command/linux/**' },
    ...ON_REQUEST.map((project) => ({ ...project, default: false })),
  ],
});

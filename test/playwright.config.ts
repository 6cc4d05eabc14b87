import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: 'results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // On Linux each worker has a desktop of its own; elsewhere they would share the keyboard.
  workers: process.platform === 'linux' ? 2 : 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: 'app', testDir: 'app' },
    ...(process.platform === 'linux'
      ? ['desktop', 'stress'].map((name) => ({ name, testDir: name }))
      : []),
  ],
});

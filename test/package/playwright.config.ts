import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../results',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
});

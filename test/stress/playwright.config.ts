import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

// The same tests as in `npm run test:stress:short`, at their full length.
export default defineConfig({
  ...config,
  outputDir: '../results',
  timeout: 20 * 60_000,
  projects: [{ name: 'full', testDir: '.' }],
});

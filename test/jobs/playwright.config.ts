import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  outputDir: '../results',
  globalSetup: '../support/shell-tools.ts',
  projects: [{ name: 'jobs', testDir: '.' }],
});

import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  outputDir: '../results',
  // These tests spend most of their time waiting for a command to have lasted.
  workers: 3,
  globalSetup: '../support/shell-tools.ts',
  projects: [{ name: 'jobs', testDir: '.' }],
});

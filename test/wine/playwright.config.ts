import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  outputDir: '../results',
  workers: 1,
  timeout: 300_000,
  projects: [{ name: 'wine', testDir: '.' }],
});

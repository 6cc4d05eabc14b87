import { defineConfig } from 'vitest/config';

const project = (name, include, options = {}) => ({
  extends: true,
  test: { name, include, ...options },
});

export default defineConfig({
  test: {
    root: import.meta.dirname,
    projects: [
      // These change no global state, so they can share their modules, which is much quicker.
      project('unit pure', ['unit/shared/**/*.test.ts'], { isolate: false }),
      project('unit rest', ['unit/**/*.test.ts'], { exclude: ['unit/shared', 'unit/thorough'] }),
      project('thorough', ['unit/thorough/*.test.ts']),
    ],
    chaiConfig: { truncateThreshold: 400 },
    setupFiles: ['support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
  cacheDir: '../node_modules/.vite',
});

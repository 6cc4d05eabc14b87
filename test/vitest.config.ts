import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['unit/**/*.test.ts'], exclude: ['unit/thorough'] },
      },
      { extends: true, test: { name: 'thorough', include: ['unit/thorough/*.test.ts'] } },
    ],
    chaiConfig: { truncateThreshold: 400 },
    setupFiles: ['support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
  cacheDir: '../node_modules/.vite',
});

import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    projects: ['unit', 'thorough'].map((name) => ({
      extends: true,
      test: { name, include: [`${name}/**/*.test.ts`] },
    })),
    setupFiles: ['support/seed.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
  cacheDir: '../node_modules/.vite',
});

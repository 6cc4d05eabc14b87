import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

const TOURED = ['mutter', 'mutter on Wayland', 'KWin', 'xfwm4', 'i3', 'sway'];

export default defineConfig({
  ...config,
  outputDir: '../results',
  fullyParallel: false,
  projects: [
    { name: 'newcomer', testMatch: 'newcomer.spec.ts', use: { manager: 'mutter on Wayland' } },
    ...TOURED.map((manager) => ({ name: manager, testMatch: 'tour.spec.ts', use: { manager } })),
    { name: 'place', testMatch: 'place.spec.ts', use: { manager: 'i3' } },
    { name: 'extras', testMatch: ['extras.spec.ts', 'orca.spec.ts'], use: { manager: 'xfwm4' } },
  ],
});

import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

const TOURED = ['mutter', 'GNOME', 'KWin', 'xfwm4', 'i3', 'sway'];
const ON_X11 = ['openbox', 'mutter', 'KWin', 'xfwm4'];

export default defineConfig({
  ...config,
  outputDir: '../results',
  fullyParallel: false,
  projects: [
    { name: 'newcomer', testMatch: 'newcomer.spec.ts', use: { manager: 'GNOME' } },
    ...TOURED.map((manager) => ({
      name: manager,
      testMatch: ['tour.spec.ts', 'going-back.spec.ts'],
      use: { manager },
    })),
    ...ON_X11.map((manager) => ({
      name: `full screen on ${manager}`,
      testMatch: 'full-screen.spec.ts',
      use: { manager },
    })),
    { name: 'GNOME Shell', testMatch: 'gnome.spec.ts', use: { manager: 'GNOME' } },
    ...['openbox', 'GNOME'].map((manager) => ({
      name: `morning on ${manager}`,
      testMatch: 'morning.spec.ts',
      use: { manager },
    })),
    { name: 'Weston', testMatch: 'wayland.spec.ts' },
    { name: 'place', testMatch: 'place.spec.ts', use: { manager: 'i3' } },
    { name: 'extras', testMatch: ['extras.spec.ts', 'orca.spec.ts'], use: { manager: 'xfwm4' } },
  ],
});

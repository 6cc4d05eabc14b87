// Gemini CLI, for the test of a real coding assistant. It is large, so it is no dependency of ours.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cachePath, makeWhole } from './cache.js';
import { run } from './shell.js';

const VERSION = '0.72.0';
const folder = cachePath(`gemini-cli-${VERSION}`);

export const GEMINI = join(folder, 'node_modules/.bin/gemini');

export function installGemini() {
  if (existsSync(folder)) return;
  makeWhole(folder, (work) => {
    // The package is one bundle, and works without its optional native modules.
    const options = ['--omit=optional', '--ignore-scripts', '--no-audit', '--no-fund'];
    run('npm', ['install', '--prefix', work, ...options, `@google/gemini-cli@${VERSION}`]);
    return work;
  });
}

// `npm run pictures`: films the real app for the README. A build brings the ticker, Play opens a
// puzzle, and a question takes the player back. Each frame waits for its moment, however slow the machine.
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { requireDebianPackages } from '../../build/setup/debian.js';
import { root } from '../../build/setup/shell.js';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import { startDesktop } from '../support/desktop.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { launchGame, sidemind } from '../support/game.ts';
import { CLI, output, plainEnv, until } from '../support/processes.ts';
import { clickTickerButton, isTickerShowing, tickerPage } from '../support/ticker.ts';

const SCENE = { width: 760, height: 600 };
const SOURCES = ['lexer', 'parser', 'checker', 'optimiser', 'emitter', 'main'];
/** The terminal does not say when it has drawn. */
const PAINT_MS = 200;

requireDebianPackages(['imagemagick', 'make', 'xterm']);
const desktop = await startDesktop();
const home = scratchFolder();
const project = join(home, 'compiler');
const env = plainEnv(desktop.env, home);
const frames = [];

/** Each step of the build lasts until `finishStep` makes its file. */
function writeProject() {
  mkdirSync(project);
  const makefile = [
    `all: ${SOURCES.map((name) => `${name}.o`).join(' ')}`,
    '\t@printf "  Install the compiler? [y/n] "; read answer; echo "  Installed."',
    '%.o:',
    '\t@echo "  CC    $*.c"; until [ -e $@ ]; do sleep 0.05; done',
  ];
  writeFileSync(join(project, 'Makefile'), `${makefile.join('\n')}\n`);
  const launcher = `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`;
  writeFileSync(join(project, 'sidemind'), launcher, { mode: 0o755 });
}

const unfinished = [...SOURCES];
function finishStep() {
  writeFileSync(join(project, `${unfinished.shift()}.o`), '');
}

/** A terminal that fills the scene, which has the game's window in its right half. */
async function openTerminal() {
  const look = ['-fa', 'Monospace', '-fs', '12', '-bg', '#1b1d23', '-fg', '#eceef3', '-b', '18'];
  const options = { cwd: project, env: { ...env, PS1: '$ ', PATH: `${project}:${env.PATH}` } };
  desktop.own(spawn('xterm', [...look, '-T', 'Terminal', '-e', 'sh'], options));
  const id = await desktop.window('Terminal');
  const place = [0, 100, 100, SCENE.width + 20, SCENE.height + 30];
  desktop.x('wmctrl', '-ir', id, '-e', place.join(','));
  await until(() => desktop.focused() === id && desktop.box(id).height > SCENE.height);
  return desktop.box(id);
}

async function focus(title) {
  desktop.xdotool('windowactivate', '--sync', await desktop.window(title));
}

async function escapeToWork() {
  await game.page.keyboard.press('Escape');
  await until(() => !desktop.isShowing());
  await focus('Terminal');
}

async function film(scene, seconds) {
  await sleep(PAINT_MS);
  const file = join(home, `${frames.length}.miff`);
  const area = `${SCENE.width}x${SCENE.height}+${scene.x}+${scene.y}`;
  desktop.x('import', '-silent', '-window', 'root', '-crop', area, '+repage', file);
  frames.push('-delay', Math.round(seconds * 100), file);
}

writeProject();
const preferences = {
  version: 1,
  settings: { theme: 'light', size: 125 },
  tickerPlace: { x: 490, y: 146 },
};
writeFileSync(join(home, 'settings.json'), JSON.stringify(preferences));
const game = await launchGame(env);
try {
  await sidemind(env, 'play', 'Q27A3-40F3X').done;
  await expect(game.page.locator('.picker')).toContainText('Level');
  const stored = sessionFormat.parse(readFileSync(join(home, 'games.json'), 'utf8'));
  const scene = await openTerminal();
  desktop.xdotool('mousemove', 0, 0);
  await focus('Sidemind');
  await escapeToWork();

  desktop.xdotool('type', 'sidemind run make');
  await film(scene, 1.2);
  desktop.xdotool('key', 'Return');
  await film(scene, 0.9);
  finishStep();
  await until(() => isTickerShowing(desktop));
  await film(scene, 2.2);

  await clickTickerButton(desktop);
  await expect.poll(desktop.focused).toBe(await desktop.window());
  await film(scene, 1.6);
  finishStep();
  for (const symbol of stored.current.game.code) {
    await game.page.keyboard.type(symbol);
    await film(scene, 0.45);
  }
  finishStep();
  await game.page.keyboard.press('Enter');
  for (const seconds of [0.2, 0.2, 0.2, 1.8]) await film(scene, seconds);

  while (unfinished.length > 0) finishStep();
  await expect(game.page.locator('.job')).toContainText('Needs you');
  await film(scene, 2.4);
  await escapeToWork();
  await film(scene, 1.2);
  desktop.xdotool('type', 'y\r');
  await expect((await tickerPage(game.app)).getByRole('main')).toBeHidden();
  await film(scene, 1.8);

  const small = ['+dither', '+remap', '-layers', 'optimize'];
  output('convert', ['-loop', 0, ...frames, ...small, join(root, 'docs/sidemind.gif')]);
} finally {
  await game.app.close();
  await desktop.stop();
  removeFolder(home);
}

// `npm run pictures`: photographs the real app for the README.
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { requireDebianPackages } from '../../build/setup/debian.js';
import { root } from '../../build/setup/shell.js';
import { connectToApp } from '../../electron/link/client.ts';
import { writeLine } from '../../electron/link/lines.ts';
import { startDesktop } from '../support/desktop.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { launchGame, sidemind } from '../support/game.ts';
import { output } from '../support/processes.ts';

requireDebianPackages(['imagemagick']);
const desktop = await startDesktop();
const home = scratchFolder();
// A four-minute build is reported over the command's own link, rather than waited for.
const job = {
  type: 'job',
  id: 'build',
  label: 'make -j8',
  source: 'command',
  usualMs: 250_000,
  longAfterMs: 0,
};
const game = await launchGame({ ...desktop.env, SIDEMIND_HOME: home });
const shots = [];

/** The next key clears what the window says of the new theme. */
async function setTheme(theme) {
  await game.send({ type: 'set-theme', theme });
  await expect(game.page.locator('html')).toHaveAttribute('data-theme', theme);
}

async function photograph() {
  await expect(game.message).not.toContainText('Menus');
  await game.page.mouse.move(150, 2);
  shots.push(join(home, `${shots.length}.png`));
  await game.page.evaluate(async () => {
    await Promise.all([
      document.fonts.ready,
      ...document.getAnimations().map(({ finished }) => finished),
    ]);
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });
  desktop.x('import', '-window', await desktop.window(), shots.at(-1));
}

await game.send({ type: 'set-size', size: 200 });
await setTheme('light');
await game.play('3477', 'masterbrain');
await game.guess('2131', '3999', '3388');
await game.page.keyboard.type('34');
await photograph();
await sidemind({ ...desktop.env, SIDEMIND_HOME: home }, 'play', 'Q27A3-40F3X').done;
await game.button('Hint').click();
await expect(game.message).toContainText('Ask again');
await game.button('Hint').click();
await expect(game.message).toContainText('Hint again');
await game.button('Hint').click();
await expect(game.message).not.toContainText('Hint again');
await photograph();
await setTheme('workbench');
await game.play('CFBC');
await game.guess('AABC', 'DEBB', 'CDFC');
await game.page.keyboard.type('cf');
await game.expectEntry('CF[_]_');
await photograph();
await setTheme('dark');
await game.page.keyboard.type('b');
const link = await connectToApp(home);
writeLine(link, { ...job, elapsedMs: 156_000 });
await game.page.getByText('of about').waitFor();
await photograph();
writeLine(link, { ...job, elapsedMs: 252_000, end: { how: 'passed' } });
await game.guess('c');
await game.button('Review').click();
await game.page.getByText('solved').waitFor();
await photograph();

const [masterbrain, puzzle, workbench, wbmind, review] = shots;
const frame = ['-bordercolor', '#5a6070', '-border', 20];
output('convert', [
  wbmind,
  puzzle,
  masterbrain,
  workbench,
  review,
  ...frame,
  '-background',
  '#5a6070',
  '-gravity',
  'center',
  '+append',
  ...frame,
  '-strip',
  join(root, 'docs/sidemind.png'),
]);
link.destroy();
await game.app.close();
await desktop.stop();
removeFolder(home);

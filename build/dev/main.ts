// The main process of a development build: the real one, with DevTools open and a way for
// `npm run dev` to reload or quit it. Nothing here is shipped.
import { app, BrowserWindow } from 'electron';
import { BACKGROUND_FLAG } from '../../electron/link/launch-flags.ts';
import { started } from '../../electron/main.ts';

export type DevMessage = 'reload' | 'quit';

/**
 * DevTools gets a window that we make. The one that Electron would make takes the keyboard from the
 * editor at each restart, even with `activate: false`.
 */
function openDevTools(game: BrowserWindow): void {
  const tools = new BrowserWindow({ title: 'DevTools', width: 1200, height: 800, show: false });
  tools.removeMenu();
  game.webContents.setDevToolsWebContents(tools.webContents);
  game.webContents.openDevTools({ mode: 'detach', activate: false });
  tools.showInactive();
  game.on('closed', () => {
    if (!tools.isDestroyed()) tools.destroy();
  });
}

let gameWindow: BrowserWindow | undefined;
app.once('browser-window-created', (_event, window) => {
  gameWindow = window;
  window.webContents.once('dom-ready', () => openDevTools(window));
});

// After a save the app starts in the background, where it would not open the board by itself.
void started.then(async (sidemind) => {
  if (!sidemind || !process.argv.includes(BACKGROUND_FLAG)) return;
  (await sidemind.loadBoard()).window.browser.showInactive();
});

process.on('message', (message: DevMessage) => {
  if (message === 'quit') app.quit();
  else gameWindow?.webContents.reloadIgnoringCache();
});

// `npm run dev` has gone, however it was ended.
process.on('disconnect', () => app.quit());

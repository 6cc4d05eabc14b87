// The main process starts here. It sets Chromium up, and then either hands over to an app that is
// already running, or becomes the app and listens for the `sidemind` command.
import { app, Menu } from 'electron';
import { sentence } from '../shared/base/sentence.ts';
import { Sidemind } from './app/app.ts';
import { profileFolder, restartOnPreferredBackEnd, takeLock } from './app/instance.ts';
import { setToolkitTheme } from './desktop/toolkit-theme.ts';
import { enableVoices } from './desktop/voice.ts';
import { call, connectToApp } from './link/client.ts';
import {
  BACKGROUND_FLAG,
  HAND_OVER_FLAG,
  handsOverByLock,
  hasDisplay,
  NO_DISPLAY,
} from './link/launch-flags.ts';
import { setQuitFlag, hasQuitOutsideOurMenu } from './link/quit-flag.ts';
import { listen } from './link/server.ts';
import { readSettings } from './store/preferences-store.ts';
import { describeCause } from './system/causes.ts';
import { causeOf } from './system/errors.ts';
import { findDataFolder } from './system/folders.ts';
import { APP_ID } from './system/identity.ts';
import { lockDown, servePage } from './window/security.ts';

/** The game runs beside the player's real work, so Chromium starts no more than it needs. */
function trimChromium(): void {
  // A few flat squares draw quickly without the GPU, or any imitation of one.
  app.disableHardwareAcceleration();
  app.commandLine.appendSwitch('disable-software-rasterizer');
  // Feature names are Chromium's own, and it ignores one that it has dropped.
  // Without this, the network that is never used gets a process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // Without this, the answer to a key is held back for a frame.
  app.commandLine.appendSwitch('disable-features', 'DeferRendererTasksAfterInput');
  // The ticker and the board share one process, which saves memory and makes Play quicker.
  app.commandLine.appendSwitch('process-per-site');
  // Chromium would mirror menus by the system's language, which need not be the window's.
  app.commandLine.appendSwitch('force-ui-direction', 'ltr');
  // Our menu comes with the board. This stops Electron from building its default one meanwhile.
  Menu.setApplicationMenu(null);
}

/** Shows an app that is already running, unless `background`. False if the socket reaches none. */
async function handOverToRunningApp(dataFolder: string, background: boolean): Promise<boolean> {
  if (handsOverByLock(process.platform)) return false;
  try {
    const socket = await connectToApp(dataFolder);
    if (!socket) return false;
    if (!background) await call(socket, { type: 'show' });
    return true;
  } catch {
    // An app that closes without answering was on its way out.
    return false;
  }
}

async function listenForCommands(dataFolder: string, sidemind: Sidemind): Promise<void> {
  const reportCutOff = (error: unknown): void => {
    sidemind.report(sentence('command-is-cut-off', { cause: describeCause(error) }));
  };
  try {
    const stop = await listen(
      dataFolder,
      (message, from) => sidemind.answer(message, from),
      reportCutOff,
    );
    app.on('will-quit', stop);
  } catch (error) {
    reportCutOff(error);
  }
}

async function start(): Promise<Sidemind | void> {
  if (!hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);
  if (restartOnPreferredBackEnd()) return app.exit();

  const dataFolder = findDataFolder();
  const background = process.argv.includes(BACKGROUND_FLAG);
  app.setPath('userData', profileFolder(dataFolder));

  lockDown();
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  trimChromium();
  enableVoices();
  setToolkitTheme(readSettings(dataFolder).theme);

  // Electron's single-instance lock would miss a running app whose temporary files have been cleaned
  // away, so our own socket is tried first.
  if (await handOverToRunningApp(dataFolder, background)) return app.exit();
  if (!(await takeLock())) return app.exit();

  await app.whenReady();
  servePage();
  const sidemind = new Sidemind(dataFolder, background);
  app.on('second-instance', (_event, argv) => {
    if (argv.includes(HAND_OVER_FLAG)) void sidemind.takeKeyboard();
    else if (!argv.includes(BACKGROUND_FLAG)) void sidemind.show();
  });
  // macOS sends this for a click on the Dock icon.
  app.on('activate', () => void sidemind.show());
  if (hasQuitOutsideOurMenu(process.platform))
    app.on('before-quit', () => setQuitFlag(dataFolder, true));
  await listenForCommands(dataFolder, sidemind);
  // This lists each `sidemind begin` that came before the app was listening. Later ones call the app.
  sidemind.jobs.namedWaits.catchUp();
  return sidemind;
}

/** Resolves to the app, unless this process has handed over to another or failed. */
export const started = start().catch((error: unknown) => {
  console.error(`sidemind: ${causeOf(error)}`);
  app.exit(1);
});

import { app, Menu } from 'electron';
import { Sidemind } from './app/app.ts';
import { profileFolder, restartOnPreferredBackEnd, takeLock } from './app/instance.ts';
import { themeToolkit } from './desktop/toolkit-theme.ts';
import { enableVoices } from './desktop/voice.ts';
import { call, connectToApp } from './link/client.ts';
import { BACKGROUND_FLAG, hasDisplay, NO_DISPLAY } from './link/launch-flags.ts';
import { listen } from './link/server.ts';
import { storedSettings } from './store/stored-settings.ts';
import { causeOf } from './system/errors.ts';
import { homeFolder } from './system/home.ts';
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
  // The game is in English, so its menus must not be mirrored for a right-to-left language.
  app.commandLine.appendSwitch('force-ui-direction', 'ltr');
  // Ours comes later; this stops the default one from being built.
  Menu.setApplicationMenu(null);
}

async function start(): Promise<void> {
  if (!hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);
  if (restartOnPreferredBackEnd()) return app.exit();

  const home = homeFolder();
  const background = process.argv.includes(BACKGROUND_FLAG);
  app.setPath('userData', profileFolder(home));

  lockDown();
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  trimChromium();
  enableVoices();
  themeToolkit(storedSettings(home).theme);
  app.on('window-all-closed', () => app.quit());

  // Before the lock, which misses an instance whose temporary files a cleaner has taken.
  const other = await connectToApp(home).catch(() => undefined);
  // One that closes without answering was on its way out.
  if (other && (background || (await call(other, { type: 'show' }).catch(() => 0))))
    return app.exit();
  if (!(await takeLock())) return app.exit();

  await app.whenReady();
  servePage();
  const sidemind = new Sidemind(home, background);
  const show = (): void => void sidemind.show();
  app.on('second-instance', (_event, argv) => argv.includes(BACKGROUND_FLAG) || show());
  app.on('activate', show);
  const cutOff = (error: unknown): void =>
    sidemind.notices.report(`The sidemind command is cut off: ${causeOf(error)}`);
  await listen(home, (message, connection) => sidemind.answer(message, connection), cutOff).then(
    (stop) => app.on('will-quit', stop),
    cutOff,
  );
}

start().catch((error: unknown) => {
  console.error(`sidemind: ${causeOf(error)}`);
  app.exit(1);
});

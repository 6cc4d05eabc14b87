import { join } from 'node:path';
import { app, Menu, nativeImage, Tray } from 'electron';
import { distFolder } from '../system/dist.ts';

/** A convenience only: some desktops have no tray, so nothing depends on it. */
export function createTray(actions: Record<'Show' | 'Jump' | 'Quit', () => void>): void {
  const icon = nativeImage.createFromPath(join(distFolder, 'icon-32.png'));
  const tray = new Tray(process.platform === 'darwin' ? icon.resize({ height: 16 }) : icon);
  tray.setToolTip('Sidemind');
  tray.setContextMenu(
    Menu.buildFromTemplate(Object.entries(actions).map(([label, click]) => ({ label, click }))),
  );
  // On macOS that click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', actions.Show);
  // This listener also keeps the tray from being garbage-collected, which would remove the icon.
  app.on('will-quit', () => tray.destroy());
}

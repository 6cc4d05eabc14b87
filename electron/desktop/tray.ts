import { join } from 'node:path';
import { app, Menu, nativeImage, Tray } from 'electron';
import { t } from '../../shared/words/translate.ts';
import { distFolder } from '../system/dist.ts';

interface TrayActions {
  readonly show: () => void;
  readonly jump: () => void;
  readonly quit: () => void;
}

/**
 * A convenience only: some desktops have no tray, so nothing depends on it. Returns the way to
 * label its menu again, for another language.
 */
export function createTray({ show, jump, quit }: TrayActions): () => void {
  const icon = nativeImage.createFromPath(join(distFolder, 'icon-32.png'));
  const tray = new Tray(process.platform === 'darwin' ? icon.resize({ height: 16 }) : icon);
  tray.setToolTip(app.name);
  const label = (): void => {
    const menu = Menu.buildFromTemplate([
      { label: t('tray-show'), click: show },
      { label: t('jump'), click: jump },
      { label: t('menu-quit'), click: quit },
    ]);
    tray.setContextMenu(menu);
  };
  label();
  // On macOS, a click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', show);
  // This listener also keeps the tray from being garbage-collected, which would remove the icon.
  app.on('will-quit', () => tray.destroy());
  return label;
}

import { join } from 'node:path';
import { app, Menu, type MenuItemConstructorOptions, nativeImage, Tray } from 'electron';
import { isEqual } from 'es-toolkit';
import { t } from '../../shared/words/translate.ts';
import { distFolder } from '../system/dist.ts';

interface TrayActions {
  readonly show: () => void;
  readonly jump: () => void;
  readonly switchQuiet: () => void;
  readonly quit: () => void;
}

/**
 * A convenience only: some desktops have no tray, so nothing depends on it. Returns the way to
 * bring its menu up to date.
 */
export function createTray(actions: TrayActions): (isQuiet: boolean) => void {
  const { show, jump, switchQuiet, quit } = actions;
  const icon = nativeImage.createFromPath(join(distFolder, 'icon-32.png'));
  const tray = new Tray(process.platform === 'darwin' ? icon.resize({ height: 16 }) : icon);
  tray.setToolTip(app.name);
  let shown: MenuItemConstructorOptions[] = [];
  const update = (isQuiet: boolean): void => {
    const template: MenuItemConstructorOptions[] = [
      { label: t('tray-show'), click: show },
      { label: t('jump'), click: jump },
      { label: t('ticker-quiet'), click: switchQuiet, type: 'checkbox', checked: isQuiet },
      { label: t('menu-quit'), click: quit },
    ];
    if (isEqual(template, shown)) return;
    shown = template;
    tray.setContextMenu(Menu.buildFromTemplate(template));
  };
  const startsQuiet = false;
  update(startsQuiet);
  // On macOS, a click opens the menu.
  if (process.platform !== 'darwin') tray.on('click', show);
  // This listener also keeps the tray from being garbage-collected, which would remove the icon.
  app.on('will-quit', () => tray.destroy());
  return update;
}

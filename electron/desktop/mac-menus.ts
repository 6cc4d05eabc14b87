// The two menus that macOS expects. Electron's own versions of them are only in English.
import type { MenuItemConstructorOptions } from 'electron';
import { t } from '../../shared/words/translate.ts';

export function macAppMenu(): MenuItemConstructorOptions {
  return {
    role: 'appMenu',
    submenu: [
      { role: 'about', label: t('menu-about') },
      { type: 'separator' },
      { role: 'services', label: t('mac-services') },
      { type: 'separator' },
      { role: 'hide', label: t('mac-hide') },
      { role: 'hideOthers', label: t('mac-hide-others') },
      { role: 'unhide', label: t('mac-show-all') },
      { type: 'separator' },
      { role: 'quit', label: t('menu-quit') },
    ],
  };
}

export function macEditMenu(): MenuItemConstructorOptions {
  return {
    role: 'editMenu',
    label: t('mac-edit'),
    submenu: [
      { role: 'undo', label: t('menu-undo') },
      { role: 'redo', label: t('menu-redo') },
      { type: 'separator' },
      { role: 'cut', label: t('mac-cut') },
      { role: 'copy', label: t('mac-copy') },
      { role: 'paste', label: t('mac-paste') },
      { role: 'selectAll', label: t('mac-select-all') },
    ],
  };
}

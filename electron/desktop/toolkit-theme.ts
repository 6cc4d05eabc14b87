// On Linux, menus and dialogs take their colours from GTK, which `nativeTheme` does not reach.
import { type Theme, THEMES } from '../../shared/play/settings.ts';

let startedWith: string | undefined;

/** GTK reads its variable once, before the app is ready. */
export function themeToolkit(theme: Theme): void {
  if (process.platform !== 'linux') return;
  startedWith = THEMES[theme].scheme;
  if (startedWith !== 'system') process.env.GTK_THEME = `Adwaita:${startedWith}`;
}

export function toolkitLags(theme: Theme): boolean {
  return startedWith !== undefined && startedWith !== THEMES[theme].scheme;
}

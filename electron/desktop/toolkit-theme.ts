// On Linux, menus and dialogs take their colours from GTK, which `nativeTheme` does not reach.
import { type Theme, THEMES } from '../../shared/play/settings.ts';

/** The colour scheme that GTK was started with. */
let startedWith: string | undefined;

/** GTK reads its variable once, before the app is ready. */
export function setToolkitTheme(theme: Theme): void {
  if (process.platform !== 'linux') return;
  startedWith = THEMES[theme].scheme;
  if (startedWith !== 'system') process.env.GTK_THEME = `Adwaita:${startedWith}`;
}

/** Whether menus and dialogs are still in other colours than this theme's. */
export function needsRestartForTheme(theme: Theme): boolean {
  return startedWith !== undefined && startedWith !== THEMES[theme].scheme;
}

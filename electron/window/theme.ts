import { nativeTheme } from 'electron';
import { type Theme, THEMES } from '../../shared/play/settings.ts';

/** Sets the colour scheme, and returns the colour to show until a page has painted. */
export function applyTheme(theme: Theme): string {
  nativeTheme.themeSource = THEMES[theme].scheme;
  return nativeTheme.shouldUseDarkColors ? '#1b1d23' : '#f7f5f0';
}

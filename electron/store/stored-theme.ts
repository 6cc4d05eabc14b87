import { join } from 'node:path';
import { preferencesFormat } from '../../shared/formats/formats.ts';
import { DEFAULT_SETTINGS, type Theme } from '../../shared/play/settings.ts';
import { FILES } from '../system/home.ts';
import { readText } from './text-file.ts';

/** For what must be decided before the app is ready. Any trouble with the file is reported later. */
export function storedTheme(home: string): Theme {
  try {
    return preferencesFormat.parse(readText(join(home, FILES.settings))).settings.theme;
  } catch {
    return DEFAULT_SETTINGS.theme;
  }
}

import { join } from 'node:path';
import { preferencesFormat } from '../../shared/formats/formats.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/play/settings.ts';
import { FILES } from '../system/home.ts';
import { readText } from './text-file.ts';

/** For what must be decided before the app is ready, or without it. Any trouble with the file is reported later. */
export function storedSettings(home: string): Settings {
  try {
    return preferencesFormat.parse(readText(join(home, FILES.settings))).settings;
  } catch {
    return DEFAULT_SETTINGS;
  }
}

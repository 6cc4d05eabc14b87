import { join } from 'node:path';
import { isFields } from '../../shared/base/unknown-data.ts';
import { readSettings } from '../../shared/formats/settings-reader.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/play/settings.ts';
import { FILES } from '../system/home.ts';
import { readText } from './text-file.ts';

/**
 * The settings, for what must be decided before the app is ready, or without it. The app reports
 * any trouble with the file later. This avoids `preferencesFormat`, which needs the catalogue.
 */
export function storedSettings(home: string): Settings {
  try {
    const file: unknown = JSON.parse(readText(join(home, FILES.settings)));
    return isFields(file) && file.version === 1 ? readSettings(file) : DEFAULT_SETTINGS;
  } catch {
    return DEFAULT_SETTINGS;
  }
}

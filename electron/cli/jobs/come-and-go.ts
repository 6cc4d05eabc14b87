// The one setting that the hook's follower needs. `storedSettings` would load the rules and the
// catalogue along with it, for every long command.
import { join } from 'node:path';
import { readText } from '../../store/text-file.ts';
import { FILES } from '../../system/home.ts';

interface SettingsFile {
  readonly settings?: { readonly comeAndGo?: unknown };
}

/** Whether a long command may start the app. It may, unless the player has switched that off. */
export function isComeAndGoOn(home: string): boolean {
  try {
    const file = JSON.parse(readText(join(home, FILES.settings))) as SettingsFile | null;
    return file?.settings?.comeAndGo !== false;
  } catch {
    // The file is missing or damaged. The app reports damage when it starts.
    return true;
  }
}

// The app's stores on a data folder of their own, without the app.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { planExport } from '../../electron/store/export.ts';
import { GameStore } from '../../electron/store/game-store.ts';
import { HistoryStore } from '../../electron/store/history-store.ts';
import { planImport } from '../../electron/store/import.ts';
import { localFolder } from '../../electron/system/home.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { removeFolder, scratchFolder } from './folders.ts';

/** Each test gets an empty folder. */
export function useDataFolder() {
  let stores;
  const data = {
    home: '',
    /** What the player has been told, in English. */
    troubles: [],
    report: (trouble) => data.troubles.push(inEnglish(trouble)),
    path: (name) => join(data.home, name),
    read: (name) => readFileSync(data.path(name), 'utf8'),
    write: (name, text) => writeFileSync(data.path(name), text),
    openGames() {
      stores.push(new GameStore(data.home, data.report, new HistoryStore(data.home), () => {}));
      return stores.at(-1);
    },
    import: (path) => inEnglish(planImport(data.home, path)()),
    export: (path, format = 'json', options?) =>
      inEnglish(planExport(data.home, path, format, options)()),
  };
  beforeEach(() => {
    data.home = scratchFolder();
    data.troubles = [];
    stores = [];
  });
  afterEach(() => {
    for (const store of stores) store.flush();
    removeFolder(localFolder(data.home));
    removeFolder(data.home);
  });
  return data;
}

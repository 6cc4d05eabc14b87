// The app's stores on a data folder of their own, without the app.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { planExport } from '../../electron/store/export.ts';
import { GameStore } from '../../electron/store/game-store.ts';
import { HistoryStore } from '../../electron/store/history-store.ts';
import { planImport } from '../../electron/store/import.ts';
import { localFolder } from '../../electron/system/folders.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { removeFolder, scratchFolder } from './folders.ts';

/** Each test gets an empty folder. */
export function useDataFolder() {
  let stores;
  const data = {
    folder: '',
    /** What the player has been told, in English. */
    troubles: [],
    report: (trouble) => data.troubles.push(inEnglish(trouble)),
    path: (name) => join(data.folder, name),
    read: (name) => readFileSync(data.path(name), 'utf8'),
    write: (name, text) => writeFileSync(data.path(name), text),
    openGames() {
      stores.push(new GameStore(data.folder, data.report, new HistoryStore(data.folder), () => {}));
      return stores.at(-1);
    },
    import: (path) => inEnglish(planImport(data.folder, path)()),
    export: (path, format = 'json', options?) =>
      inEnglish(planExport(data.folder, path, format, options)()),
  };
  beforeEach(() => {
    data.folder = scratchFolder();
    data.troubles = [];
    stores = [];
  });
  afterEach(() => {
    for (const store of stores) store.flush();
    removeFolder(localFolder(data.folder));
    removeFolder(data.folder);
  });
  return data;
}

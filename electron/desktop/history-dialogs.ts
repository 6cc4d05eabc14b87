// Export and Import in the Project menu. Each resolves to what to tell the player, if anything.
import { type BrowserWindow, dialog } from 'electron';
import type { HistoryStore } from '../store/history-store.ts';

import type { Sentence } from '../../shared/base/sentence.ts';
import { translate } from '../../shared/words/translate.ts';

const textOf = (words: Sentence | string): string =>
  typeof words === 'string' ? words : translate(words);

const filtersFor = (format: string): Electron.FileFilter[] => [
  { name: format.toUpperCase(), extensions: [format] },
];

export async function askToExport(
  window: BrowserWindow,
  history: HistoryStore,
  format: 'json' | 'csv',
): Promise<string | undefined> {
  const { filePath } = await dialog.showSaveDialog(window, {
    title: 'Export history',
    defaultPath: `sidemind-history.${format}`,
    filters: filtersFor(format),
  });
  return filePath ? textOf(await history.export(filePath, format)) : undefined;
}

export async function askToImport(
  window: BrowserWindow,
  history: HistoryStore,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import history',
    filters: filtersFor('json'),
  });
  return filePaths[0] && textOf(await history.import(filePaths[0]));
}

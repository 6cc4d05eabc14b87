// Export and Import in the Project menu. Each resolves to what to tell the player, if anything.
import { type BrowserWindow, dialog, type FileFilter } from 'electron';
import type { Sentence } from '../../shared/base/sentence.ts';
import { t } from '../../shared/words/translate.ts';
import type { HistoryStore } from '../store/history-store.ts';

function filtersFor(format: 'json' | 'csv'): FileFilter[] {
  return [{ name: format.toUpperCase(), extensions: [format] }];
}

export async function askToExport(
  window: BrowserWindow,
  history: HistoryStore,
  format: 'json' | 'csv',
): Promise<Sentence | undefined> {
  const { filePath } = await dialog.showSaveDialog(window, {
    title: t('dialog-export'),
    defaultPath: `sidemind-history.${format}`,
    filters: filtersFor(format),
  });
  return filePath ? history.export(filePath, format) : undefined;
}

export async function askToImport(
  window: BrowserWindow,
  history: HistoryStore,
): Promise<Sentence | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t('dialog-import'),
    filters: [{ name: 'JSON', extensions: ['json', 'jsonl'] }],
  });
  const [path] = filePaths;
  return path ? history.import(path) : undefined;
}

// Export and Import in the Project menu. Each resolves to what to tell the player, if anything.
import { type BrowserWindow, dialog } from 'electron';
import type { Historian } from '../store/historian.ts';

const filtersFor = (format: string): Electron.FileFilter[] => [
  { name: format.toUpperCase(), extensions: [format] },
];

export async function askToExport(
  window: BrowserWindow,
  historian: Historian,
  format: 'json' | 'csv',
): Promise<string | undefined> {
  const { filePath } = await dialog.showSaveDialog(window, {
    title: 'Export history',
    defaultPath: `sidemind-history.${format}`,
    filters: filtersFor(format),
  });
  return filePath ? historian.export(filePath, format) : undefined;
}

export async function askToImport(
  window: BrowserWindow,
  historian: Historian,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import history',
    filters: filtersFor('json'),
  });
  return filePaths[0] && historian.import(filePaths[0]);
}

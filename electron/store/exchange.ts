// Export and import, for the menu and the command alike. Each returns what to tell the user.
import { statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { plural, printable } from '../../shared/base/text.ts';
import { exportFormat, formatCsv } from '../../shared/formats/exchange.ts';
import type { Game } from '../../shared/rules/game.ts';
import { causeOf } from '../system/errors.ts';
import { FILES } from '../system/home.ts';
import { mergeHistory, readHistory } from './history.ts';
import { readText, writeText } from './text-file.ts';

const LARGEST_IMPORT = 100e6;

const nameOf = (path: string): string => printable(basename(path), 24);

export function exportHistory(home: string, path: string, format: 'json' | 'csv'): string {
  const { games, skipped } = readHistory(home);
  const text = format === 'csv' ? formatCsv(games) : exportFormat.format(games);
  try {
    const target = statSync(path, { throwIfNoEntry: false, bigint: true });
    const own = Object.values(FILES).map((name) =>
      statSync(join(home, name), { throwIfNoEntry: false, bigint: true }),
    );
    if (target && own.some((file) => file?.ino === target.ino && file.dev === target.dev))
      throw new Error('it is one of Sidemind’s own files');
    // A pipe or a device cannot be replaced, only written to.
    (target && !target.isFile() ? writeFileSync : writeText)(path, text);
  } catch (error) {
    throw new Error(`Cannot write ${nameOf(path)}: ${causeOf(error)}.`);
  }
  return `Exported ${plural(games.length, 'game')}${skipped > 0 ? `, leaving out ${plural(skipped, 'unreadable line')}` : ''}.`;
}

function readExport(path: string): readonly Game[] {
  try {
    const file = statSync(path);
    if (!file.isFile()) throw new Error('it is not a file');
    if (file.size > LARGEST_IMPORT) throw new Error('it is larger than 100 MB');
    return exportFormat.parse(readText(path));
  } catch (error) {
    throw new InputError(`Cannot import ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

export function importHistory(home: string, path: string): string {
  const games = readExport(path);
  try {
    const added = mergeHistory(home, games);
    return `Imported ${plural(added, 'game')}${added < games.length ? `; ${games.length - added} already here` : ''}.`;
  } catch (error) {
    throw new Error(`Cannot add to ${FILES.history}: ${causeOf(error)}.`);
  }
}

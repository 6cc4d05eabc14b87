// Export and import, for the menu and the command alike. Each returns what to tell the user.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { plural, printable } from '../../shared/base/text.ts';
import { exportFormat, formatCsv } from '../../shared/formats/exchange.ts';
import type { Game } from '../../shared/rules/game.ts';
import { causeOf } from '../system/errors.ts';
import { FILES } from '../system/home.ts';
import { mergeHistory, readHistory } from './history.ts';
import { decode, writeText } from './text-file.ts';

export const LARGEST_IMPORT = 100e6;

const nameOf = (path: string): string => printable(basename(path), 24);

/** The text of an export, and what to say of it. */
export function prepareExport(
  home: string,
  format: 'json' | 'csv',
): { text: string; games: number; warnings: string[] } {
  if (!existsSync(home))
    throw new InputError(`There is no data folder ${home}, so nothing was exported.`);
  const { games, skipped } = readHistory(home);
  const text = format === 'csv' ? formatCsv(games) : exportFormat.format(games);
  const tooLarge = format === 'json' && Buffer.byteLength(text) > LARGEST_IMPORT;
  const warnings = [
    ...(skipped > 0 ? [`${plural(skipped, 'line')} of the history could not be read.`] : []),
    ...(tooLarge
      ? ['At over 100 MB, it is more than import takes; copy history.jsonl instead.']
      : []),
  ];
  return { text, games: games.length, warnings };
}

export function exportHistory(home: string, path: string, format: 'json' | 'csv'): string {
  const { text, games, warnings } = prepareExport(home, format);
  try {
    const target = statSync(path, { throwIfNoEntry: false, bigint: true });
    const own = Object.values(FILES).map((name) =>
      statSync(join(home, name), { throwIfNoEntry: false, bigint: true }),
    );
    if (target && own.some((file) => file?.ino === target.ino && file.dev === target.dev))
      throw new Error('it is one of Sidemind’s own files');
    if (games === 0 && target?.isFile() && target.size > Buffer.byteLength(text))
      throw new Error(`there are no games in ${home} to put in its place`);
    // A pipe or a device cannot be replaced, only written to.
    (target && !target.isFile() ? writeFileSync : writeText)(path, text);
  } catch (error) {
    throw new Error(`Cannot write ${nameOf(path)}: ${causeOf(error)}.`);
  }
  return [`Exported ${plural(games, 'game')}.`, ...warnings].join(' ');
}

function readExport(path: string, piped: Uint8Array | undefined): readonly Game[] {
  try {
    if (!piped && !statSync(path).isFile()) throw new Error('it is not a file');
    if ((piped?.length ?? statSync(path).size) > LARGEST_IMPORT)
      throw new Error('it is larger than 100 MB');
    return exportFormat.parse(decode(piped ?? readFileSync(path)));
  } catch (error) {
    throw new InputError(`Cannot import ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

/** With `piped`, the path is only a name for those bytes. */
export function importHistory(home: string, path: string, piped?: Uint8Array): string {
  const games = readExport(path, piped);
  try {
    const { added, replaced } = mergeHistory(home, games);
    const same = games.length - added - replaced;
    const parts = [
      `Imported ${plural(added, 'game')}`,
      replaced && `${replaced} updated`,
      same && `${same} already here`,
    ];
    return `${parts.filter(Boolean).join('; ')}.`;
  } catch (error) {
    throw new Error(`Cannot add to ${FILES.history}: ${causeOf(error)}.`);
  }
}

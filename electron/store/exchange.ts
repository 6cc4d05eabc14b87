// Export and import, for the menu and the command alike. Each returns what to tell the user.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { plural, printable } from '../../shared/base/text.ts';
import { exportFormat, formatCsv } from '../../shared/formats/exchange.ts';
import type { Export } from '../../shared/formats/export-reader.ts';
import { causeOf } from '../system/errors.ts';
import { FILES } from '../system/home.ts';
import { mergeHistory, readHistory } from './history.ts';
import { PuzzleLog } from './puzzle-log.ts';
import { decode, writeText } from './text-file.ts';

export const LARGEST_IMPORT = 100e6;

const nameOf = (path: string): string => printable(basename(path), 24);

const describeCounts = (games: number, puzzles: number): string =>
  plural(games, 'game') + (puzzles > 0 ? ` and ${plural(puzzles, 'puzzle')}` : '');

/** The text of an export, and what to say of it. */
export function prepareExport(
  home: string,
  format: 'json' | 'csv',
): { text: string; games: number; puzzles: number; warnings: string[] } {
  if (!existsSync(home))
    throw new InputError(`There is no data folder ${home}, so nothing was exported.`);
  const [{ games, ...history }, log] = [readHistory(home), new PuzzleLog(home).read()];
  const [puzzles, skipped] = [format === 'csv' ? [] : log.results, history.skipped + log.skipped];
  const text = format === 'csv' ? formatCsv(games) : exportFormat.format({ games, puzzles });
  const tooLarge = format === 'json' && Buffer.byteLength(text) > LARGEST_IMPORT;
  const warnings = [
    ...(skipped > 0 ? [`${plural(skipped, 'line')} of the history could not be read.`] : []),
    ...(tooLarge
      ? ['At over 100 MB, it is more than import takes; copy history.jsonl instead.']
      : []),
  ];
  return { text, games: games.length, puzzles: puzzles.length, warnings };
}

export function exportHistory(home: string, path: string, format: 'json' | 'csv'): string {
  const { text, games, puzzles, warnings } = prepareExport(home, format);
  try {
    const target = statSync(path, { throwIfNoEntry: false, bigint: true });
    const own = Object.values(FILES).map((name) =>
      statSync(join(home, name), { throwIfNoEntry: false, bigint: true }),
    );
    if (target && own.some((file) => file?.ino === target.ino && file.dev === target.dev))
      throw new Error('it is one of Sidemind’s own files');
    if (games + puzzles === 0 && target?.isFile() && target.size > Buffer.byteLength(text))
      throw new Error(`there are no games in ${home} to put in its place`);
    // A pipe or a device cannot be replaced, only written to.
    (target && !target.isFile() ? writeFileSync : writeText)(path, text);
  } catch (error) {
    throw new Error(`Cannot write ${nameOf(path)}: ${causeOf(error)}.`);
  }
  return [`Exported ${describeCounts(games, puzzles)}.`, ...warnings].join(' ');
}

function readExport(path: string, piped: Uint8Array | undefined): Export {
  try {
    if (!piped && !statSync(path).isFile()) throw new Error('it is not a file');
    if ((piped?.length ?? statSync(path).size) > LARGEST_IMPORT)
      throw new Error('it is larger than 100 MB');
    return exportFormat.parse(decode(piped ?? readFileSync(path)));
  } catch (error) {
    throw new InputError(`Cannot import ${nameOf(path)}: ${causeOf(error)}.`);
  }
}

function addingTo<T>(file: string, add: () => T): T {
  try {
    return add();
  } catch (error) {
    throw new Error(`Cannot add to ${file}: ${causeOf(error)}.`);
  }
}

/** With `piped`, the path is only a name for those bytes. */
export function importHistory(home: string, path: string, piped?: Uint8Array): string {
  const { games, puzzles = [] } = readExport(path, piped);
  const { added, replaced } = addingTo(FILES.history, () => mergeHistory(home, games));
  const results =
    puzzles.length > 0 ? addingTo(FILES.puzzles, () => new PuzzleLog(home).add(puzzles)) : 0;
  const same = games.length - added - replaced + puzzles.length - results;
  const parts = [
    `Imported ${describeCounts(added, results)}`,
    replaced && `${replaced} updated`,
    same && `${same} already here`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

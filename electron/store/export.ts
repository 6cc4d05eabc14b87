// Export, for the menu and the command alike.
import { type BigIntStats, existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { Failure, Refusal } from '../../shared/base/refusal.ts';
import { paragraph, type Sentence, sentence } from '../../shared/base/sentence.ts';
import { printablePath } from '../../shared/base/text.ts';
import { exportFormat, hasOnlyRecords, type Records } from '../../shared/formats/exchange.ts';
import { addLeftOut } from '../../shared/history/left-out.ts';
import { RecordSet } from '../../shared/history/record-set.ts';
import { combineResults } from '../../shared/rules/puzzle-result.ts';
import { combineRecords } from '../../shared/rules/records.ts';
import { describeCause } from '../system/causes.ts';
import { FILES } from '../system/folders.ts';
import { copiesOf } from './copies.ts';
import { countMissingRows, formatCsv } from './csv.ts';
import {
  type Commit,
  countRecords,
  fileName,
  LARGEST_EXPORT,
  remarksOnLeftOut,
} from './exchange.ts';
import { readGames, readResults } from './history.ts';
import { readText, writeText } from './text-file.ts';

export type ExportFormat = 'json' | 'csv';

/** Replacing the file would lose what it holds. Only `force` goes ahead. */
export class WouldLoseError extends Failure {
  readonly canBeImported: boolean;

  constructor(reason: Sentence, canBeImported = false) {
    super(reason);
    this.canBeImported = canBeImported;
  }
}

interface PreparedExport {
  readonly text: string;
  readonly summary: Sentence;
  readonly warnings: Sentence[];
  /** How many records of an older export this one lacks. Undefined if that text is no export. */
  countMissing(oldText: string): number | undefined;
}

function formatJson(records: Records): string {
  try {
    const text = exportFormat.format(records);
    if (Buffer.byteLength(text) <= LARGEST_EXPORT) return text;
  } catch (error) {
    // The text would be longer than a string can be.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Failure(sentence('export-too-large'));
}

function prepareJson(dataFolder: string): PreparedExport {
  const games = readGames(dataFolder);
  const puzzles = readResults(dataFolder);
  const records = countRecords(games.records.length, puzzles.records.length);
  return {
    text: formatJson({ games: games.records, puzzles: puzzles.records }),
    summary: sentence('export-done', { records }),
    warnings: remarksOnLeftOut(addLeftOut(games, puzzles)),
    countMissing(oldText) {
      const old = attempt(() => exportFormat.parse(oldText));
      if (old instanceof InputError || !hasOnlyRecords(oldText)) return undefined;
      // A record is missing if importing it would change anything.
      const ofGames = new RecordSet(combineRecords, games.records).merge(old.games);
      const ofPuzzles = new RecordSet(combineResults, puzzles.records).merge(old.puzzles);
      return ofGames.added + ofGames.updated + ofPuzzles.added + ofPuzzles.updated;
    },
  };
}

function prepareCsv(dataFolder: string): PreparedExport {
  const games = readGames(dataFolder);
  const text = formatCsv(games.records);
  return {
    text,
    summary: sentence('export-done', { records: countRecords(games.records.length, 0) }),
    warnings: remarksOnLeftOut(games),
    countMissing: (oldText) => countMissingRows(text, oldText),
  };
}

/** The text of an export, and what to say of it. */
export function prepareExport(dataFolder: string, format: ExportFormat): PreparedExport {
  if (!existsSync(dataFolder)) {
    throw new Refusal(sentence('export-no-folder', { folder: printablePath(dataFolder) }));
  }
  return format === 'csv' ? prepareCsv(dataFolder) : prepareJson(dataFolder);
}

function statIfThere(path: string): BigIntStats | undefined {
  return statSync(path, { throwIfNoEntry: false, bigint: true });
}

/** Files are compared, not their names, so that a link to one is found too. */
function isOwnFile(dataFolder: string, target: BigIntStats): boolean {
  const journals = [FILES.history, FILES.puzzles].map((name) => join(dataFolder, name));
  const paths = [
    ...Object.values(FILES).map((name) => join(dataFolder, name)),
    ...journals.flatMap(copiesOf),
  ];
  return paths.map(statIfThere).some((file) => file?.ino === target.ino && file.dev === target.dev);
}

function refuseLoss(path: string, size: bigint, format: ExportFormat, ours: PreparedExport): void {
  const file = fileName(path);
  const count = size > LARGEST_EXPORT ? undefined : ours.countMissing(readText(path));
  if (count === undefined) {
    const refusal = sentence('export-over-other-file', { file, format: format.toUpperCase() });
    throw new WouldLoseError(refusal);
  }
  if (count === 0) return;
  const remedy = sentence(format === 'json' ? 'export-import-first' : 'export-import-json-first');
  const refusal = paragraph([sentence('export-would-lose', { file, count }), remedy]);
  throw new WouldLoseError(refusal, format === 'json');
}

function withFileNamedInErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof WouldLoseError) throw error;
    const cause = describeCause(error);
    throw new Failure(sentence('export-cannot-write', { file: fileName(path), cause }));
  }
}

export function planExport(
  dataFolder: string,
  path: string,
  format: ExportFormat,
  { force = false } = {},
): Commit {
  const prepared = prepareExport(dataFolder, format);
  const target = withFileNamedInErrors(path, () => statIfThere(path));
  withFileNamedInErrors(path, () => {
    if (target && isOwnFile(dataFolder, target))
      throw new Failure(sentence('export-over-own-file'));
    if (target?.isFile() && target.size > 0 && !force)
      refuseLoss(path, target.size, format, prepared);
  });
  // A pipe or a device cannot be replaced, only written to.
  const write = target && !target.isFile() ? writeFileSync : writeText;
  return () => {
    withFileNamedInErrors(path, () => write(path, prepared.text));
    return paragraph([prepared.summary, ...prepared.warnings]);
  };
}

// Export and import, for the menu and the command alike. Each returns what to tell the player.
import { type BigIntStats, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, Refusal } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { printable } from '../../shared/base/text.ts';
import type { Fields } from '../../shared/base/unknown-data.ts';
import { exportFormat, formatCsv } from '../../shared/formats/exchange.ts';
import { type Export, parseExport } from '../../shared/formats/export-reader.ts';
import { addLeftOut, describeLeftOut } from '../../shared/history/left-out.ts';
import { describeCause } from '../system/causes.ts';
import { FILES } from '../system/home.ts';
import { gameJournal, listJournal, puzzleJournal } from './history.ts';
import type { Journal, MergeCounts } from './journal.ts';
import { decode, writeText } from './text-file.ts';

export const LARGEST_IMPORT = 100e6;

function fileName(path: string): string {
  return printable(basename(path), 24);
}

/** Long enough to show where a mistyped path went wrong. */
function folderName(home: string): string {
  return printable(home, 200);
}

function countRecords(games: number, puzzles: number): Sentence {
  if (puzzles === 0) return sentence('exchange-games', { games });
  return sentence('exchange-games-and-puzzles', { games, puzzles });
}

function withNotes(main: Sentence, notes: readonly Sentence[]): Sentence {
  return notes.reduce(
    (first, second) => sentence('exchange-two-sentences', { first, second }),
    main,
  );
}

interface PreparedExport {
  readonly text: string;
  readonly summary: Sentence;
  readonly warnings: Sentence[];
  readonly isEmpty: boolean;
}

function prepareJson(home: string): PreparedExport {
  const games = gameJournal(home).read();
  const puzzles = puzzleJournal(home).read();
  const lists = listJournal(home).read();
  const text = exportFormat.format({
    games: games.records,
    puzzles: puzzles.records,
    unknownGames: games.unknown,
    unknownPuzzles: puzzles.unknown,
    listItems: lists.records,
  });
  const listsLeftOut = {
    skipped: lists.skipped + lists.records.length,
    newer: lists.records.length,
  };
  const leftOut = addLeftOut(addLeftOut(games, puzzles), listsLeftOut);
  const warnings = describeLeftOut(leftOut);
  if (Buffer.byteLength(text) > LARGEST_IMPORT) warnings.push(sentence('export-too-large'));
  const records = countRecords(games.records.length, puzzles.records.length);
  const isEmpty = games.records.length + puzzles.records.length + leftOut.newer === 0;
  return { text, summary: sentence('export-done', { records }), warnings, isEmpty };
}

function prepareCsv(home: string): PreparedExport {
  const { records: games, skipped, newer } = gameJournal(home).read();
  const warnings = describeLeftOut({ skipped: skipped - newer });
  if (newer > 0) warnings.push(sentence('export-csv-leaves-out', { count: newer }));
  const summary = sentence('export-done', { records: countRecords(games.length, 0) });
  return { text: formatCsv(games), summary, warnings, isEmpty: games.length === 0 };
}

/** The text of an export, and what to say of it. */
export function prepareExport(home: string, format: 'json' | 'csv'): PreparedExport {
  if (!existsSync(home))
    throw new Refusal(sentence('export-no-folder', { folder: folderName(home) }));
  return format === 'csv' ? prepareCsv(home) : prepareJson(home);
}

function statIfThere(path: string): BigIntStats | undefined {
  return statSync(path, { throwIfNoEntry: false, bigint: true });
}

/** Files are compared, not their names, so that a link to one is found too. */
function isOwnFile(home: string, target: BigIntStats): boolean {
  const paths = [...Object.values(FILES).map((name) => join(home, name)), listJournal(home).path];
  return paths.map(statIfThere).some((file) => file?.ino === target.ino && file.dev === target.dev);
}

function writeExport(home: string, path: string, { text, isEmpty }: PreparedExport): void {
  const target = statIfThere(path);
  if (target && isOwnFile(home, target)) throw new Failure(sentence('export-over-own-file'));
  // The wrong data folder must not empty a backup.
  if (isEmpty && target?.isFile() && target.size > Buffer.byteLength(text)) {
    throw new Failure(sentence('export-over-larger-file', { folder: folderName(home) }));
  }
  // A pipe or a device cannot be replaced, only written to.
  if (target && !target.isFile()) writeFileSync(path, text);
  else writeText(path, text);
}

export function exportHistory(home: string, path: string, format: 'json' | 'csv'): Sentence {
  const prepared = prepareExport(home, format);
  try {
    writeExport(home, path, prepared);
  } catch (error) {
    const cause = describeCause(error);
    throw new Failure(sentence('export-cannot-write', { file: fileName(path), cause }));
  }
  return withNotes(prepared.summary, prepared.warnings);
}

function readExport(path: string, piped: Uint8Array | undefined): Required<Export> {
  try {
    if (!piped && !statSync(path).isFile()) throw new Refusal(sentence('import-is-not-a-file'));
    const size = piped?.length ?? statSync(path).size;
    if (size > LARGEST_IMPORT) throw new Refusal(sentence('import-is-too-large'));
    return parseExport(decode(piped ?? readFileSync(path)));
  } catch (error) {
    const cause = describeCause(error);
    throw new Refusal(sentence('import-refused', { file: fileName(path), cause }));
  }
}

function mergeInto<T>(
  journal: Journal<T>,
  records: readonly T[],
  unknownRecords?: readonly Fields[],
): MergeCounts {
  try {
    return journal.merge(records, unknownRecords);
  } catch (error) {
    const cause = describeCause(error);
    throw new Failure(
      sentence('store-cannot-add-to-file', { file: basename(journal.path), cause }),
    );
  }
}

function describeImport(records: Sentence, updated: number, known: number): Sentence {
  if (updated > 0 && known > 0) {
    return sentence('import-done-updated-known', { records, updated, known });
  }
  if (updated > 0) return sentence('import-done-updated', { records, updated });
  if (known > 0) return sentence('import-done-known', { records, known });
  return sentence('import-done', { records });
}

/** With `piped`, the path is only a name for those bytes. */
export function importHistory(home: string, path: string, piped?: Uint8Array): Sentence {
  const file = readExport(path, piped);
  const games = mergeInto(gameJournal(home), file.games, file.unknownGames);
  const puzzles = mergeInto(puzzleJournal(home), file.puzzles, file.unknownPuzzles);
  mergeInto(listJournal(home), file.listItems);

  const added = games.added + puzzles.added;
  const updated = games.updated + puzzles.updated;
  const known = file.games.length + file.puzzles.length - added - updated;
  const summary = describeImport(countRecords(games.added, puzzles.added), updated, known);
  const newer = file.unknownGames.length + file.unknownPuzzles.length + file.listItems.length;
  return withNotes(summary, describeLeftOut({ skipped: newer, newer }));
}

// Finished games, one JSON line each. Lines are only ever added, so a bad one costs only itself.
import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { NewerVersionError, recordFormat } from '../../shared/formats/formats.ts';
import { admit } from '../../shared/history/records.ts';
import type { History } from '../../shared/history/tally.ts';
import type { Game } from '../../shared/rules/game.ts';
import { errorCode } from '../system/errors.ts';
import { FILES } from '../system/home.ts';
import { convertToUtf8, readText } from './text-file.ts';

export const historyPath = (home: string): string => join(home, FILES.history);

function readLines(home: string): string[] {
  try {
    return readText(historyPath(home)).split('\n');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

export function readHistory(home: string): History {
  const games = new Map<string, Game>();
  let skipped = 0;
  for (const line of readLines(home)) {
    if (!line.trim()) continue;
    const game = attempt(() => recordFormat.parse(line));
    if (game instanceof InputError) skipped++;
    else admit(games, game);
  }
  return { games: [...games.values()], skipped };
}

/** Adds games, all of them or none. Only the end of the file is read. */
export function appendHistory(home: string, games: readonly Game[]): void {
  if (games.length === 0) return;
  mkdirSync(home, { recursive: true });
  convertToUtf8(historyPath(home));
  const file = openSync(historyPath(home), 'a+');
  try {
    const { size } = fstatSync(file);
    const end = Buffer.alloc(Math.min(size, 4096));
    readSync(file, end, 0, end.length, size - end.length);
    const tail = end.toString();
    const last = attempt(() => recordFormat.parse(tail.trimEnd().split('\n').at(-1) ?? ''));
    if (last instanceof NewerVersionError) throw last;

    // A line cut short must not swallow the next one.
    const lineBreak = tail && !tail.endsWith('\n') ? '\n' : '';
    try {
      writeFileSync(file, lineBreak + games.map(recordFormat.format).join(''));
      fsyncSync(file);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
  } finally {
    closeSync(file);
  }
}

/** Adds the games that the history lacks or has a lesser record of, and counts each sort. */
export function mergeHistory(
  home: string,
  games: readonly Game[],
): { added: number; replaced: number } {
  const records = new Map(readHistory(home).games.map((game) => [game.id, game]));
  const [before, news] = [records.size, new Map<string, Game>()];
  for (const game of games) if (admit(records, game)) news.set(game.id, game);
  appendHistory(home, [...news.values()]);
  return { added: records.size - before, replaced: news.size - (records.size - before) };
}

/** The games whose lines are not in the file. Quick, as nothing is parsed. */
export function unwritten(home: string, games: readonly Game[]): Game[] {
  const lines = new Set(readLines(home));
  return games.filter((game) => !lines.has(recordFormat.format(game).trim()));
}

// Finished games.
import { join } from 'node:path';
import { recordFormat } from '../../shared/formats/formats.ts';
import { admit } from '../../shared/history/records.ts';
import type { History } from '../../shared/history/tally.ts';
import type { Game } from '../../shared/rules/game.ts';
import { FILES } from '../system/home.ts';
import { appendRecords, readLines, readRecords } from './journal.ts';

export const historyPath = (home: string): string => join(home, FILES.history);

export function readHistory(home: string): History {
  const games = new Map<string, Game>();
  const skipped = readRecords(historyPath(home), recordFormat, (game) => admit(games, game));
  return { games: [...games.values()], skipped };
}

export function appendHistory(home: string, games: readonly Game[]): void {
  appendRecords(historyPath(home), recordFormat, games);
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
  const lines = new Set(readLines(historyPath(home)));
  return games.filter((game) => !lines.has(recordFormat.format(game).trim()));
}

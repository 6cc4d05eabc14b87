// The journals in the data folder.
import { join } from 'node:path';
import { recordFormat } from '../../shared/formats/stored-record.ts';
import { type ListItem, listItemFormat } from '../../shared/formats/list-item.ts';
import { resultFormat } from '../../shared/formats/stored-result.ts';
import { type PuzzleTally, tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { byContent } from '../../shared/history/record-set.ts';
import { GAME_RULES, RESULT_RULES } from '../../shared/history/records.ts';
import type { History } from '../../shared/history/tally.ts';
import type { Game } from '../../shared/rules/game.ts';
import type { PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { FILES } from '../system/home.ts';
import { Journal } from './journal.ts';

/** Finished games. */
export function gameJournal(home: string): Journal<Game> {
  return new Journal(join(home, FILES.history), recordFormat, GAME_RULES);
}

/** The results of puzzles. */
export function puzzleJournal(home: string): Journal<PuzzleResult> {
  return new Journal(join(home, FILES.puzzles), resultFormat, RESULT_RULES);
}

/** The lists that we do not know in the exports that were imported. Only an import makes it. */
export function listJournal(home: string): Journal<ListItem> {
  return new Journal(join(home, 'other-lists.jsonl'), listItemFormat, byContent());
}

export function readHistory(home: string): History {
  const { records, skipped, newer } = gameJournal(home).read();
  return { games: records, skipped, newer };
}

export function appendHistory(home: string, games: readonly Game[]): void {
  gameJournal(home).append(games);
}

export function readPuzzleTally(home: string): PuzzleTally {
  return tallyPuzzles(puzzleJournal(home).read().records);
}

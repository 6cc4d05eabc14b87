// The journals in the data folder.
import { join } from 'node:path';
import type { Lines } from '../../shared/formats/record-lines.ts';
import { recordFormat } from '../../shared/formats/stored-record.ts';
import { resultFormat } from '../../shared/formats/stored-result.ts';
import type { Game } from '../../shared/rules/game.ts';
import { combineResults, type PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { combineRecords } from '../../shared/rules/records.ts';
import { FILES } from '../system/folders.ts';
import { Journal } from './journal.ts';
import { readEverySession } from './session-files.ts';

/** Finished games. */
export function gameJournal(dataFolder: string): Journal<Game> {
  return new Journal(join(dataFolder, FILES.history), recordFormat, combineRecords);
}

/** The results of puzzles. */
export function puzzleJournal(dataFolder: string): Journal<PuzzleResult> {
  return new Journal(join(dataFolder, FILES.puzzles), resultFormat, combineResults);
}

/** Every finished game, also one that the app has yet to move to the history. */
export function readGames(dataFolder: string): Lines<Game> {
  const waiting = readEverySession(dataFolder).flatMap(({ unrecorded }) => unrecorded);
  return gameJournal(dataFolder).read(waiting);
}

/** The same for puzzles. */
export function readResults(dataFolder: string): Lines<PuzzleResult> {
  const waiting = readEverySession(dataFolder).flatMap(
    (session) => session.unrecordedPuzzles ?? [],
  );
  return puzzleJournal(dataFolder).read(waiting);
}

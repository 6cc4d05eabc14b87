// The journals in the data folder.
import { join } from 'node:path';
import type { Lines } from '../../shared/formats/record-lines.ts';
import { recordFormat } from '../../shared/formats/stored-record.ts';
import { resultFormat } from '../../shared/formats/stored-result.ts';
import type { Game } from '../../shared/rules/game.ts';
import { combineResults, type PuzzleResult } from '../../shared/rules/puzzle-result.ts';
import { combineRecords } from '../../shared/rules/records.ts';
import { FILES } from '../system/home.ts';
import { Journal } from './journal.ts';
import { readEverySession } from './session-files.ts';

/** Finished games. */
export function gameJournal(home: string): Journal<Game> {
  return new Journal(join(home, FILES.history), recordFormat, combineRecords);
}

/** The results of puzzles. */
export function puzzleJournal(home: string): Journal<PuzzleResult> {
  return new Journal(join(home, FILES.puzzles), resultFormat, combineResults);
}

/** Every finished game, also one that the app has yet to move to the history. */
export function readGames(home: string): Lines<Game> {
  const waiting = readEverySession(home).flatMap(({ unrecorded }) => unrecorded);
  return gameJournal(home).read(waiting);
}

/** The same for puzzles. */
export function readResults(home: string): Lines<PuzzleResult> {
  const waiting = readEverySession(home).flatMap((session) => session.unrecordedPuzzles ?? []);
  return puzzleJournal(home).read(waiting);
}

// The player's level is derived, like every other figure, from the set of results.
import { TOP_LEVEL } from '../rules/puzzle-id.ts';
import { compareResults, type PuzzleResult } from '../rules/puzzle-result.ts';
import { RecordSet } from './record-set.ts';
import { RESULT_RULES } from './records.ts';

export interface PuzzleFigures {
  readonly level: number;
  readonly bestLevel: number;
  readonly played: number;
  /** This and the next four add up to `played`. */
  readonly solved: number;
  readonly assisted: number;
  readonly missed: number;
  readonly gaveUp: number;
  readonly replayed: number;
  readonly activeMs: number;
}

export interface PuzzleTally {
  readonly figures: PuzzleFigures;
  /** The IDs of the attempts at a puzzle that had been seen before. */
  readonly replays: Set<string>;
}

/** A miss above your level costs nothing, and a win below it gains nothing. */
function levelAfter(level: number, result: PuzzleResult): number {
  if (result.outcome !== 'solved') return result.level > level ? level : Math.max(1, level - 1);
  if (result.assisted) return level;
  const earned = Math.min(TOP_LEVEL, result.level + 1);
  return Math.max(level, earned);
}

function figureFor(result: PuzzleResult): 'solved' | 'assisted' | 'missed' | 'gaveUp' {
  if (result.outcome === 'solved') return result.assisted ? 'assisted' : 'solved';
  return result.outcome === 'missed' ? 'missed' : 'gaveUp';
}

/** One result for each attempt, earliest first. */
function attemptsInOrder(results: readonly PuzzleResult[]): PuzzleResult[] {
  const attempts = new RecordSet(RESULT_RULES);
  for (const result of results) attempts.add(result);
  return attempts.values().sort(compareResults);
}

export function tallyPuzzles(results: readonly PuzzleResult[]): PuzzleTally {
  const figures = {
    level: 1,
    bestLevel: 1,
    played: 0,
    solved: 0,
    assisted: 0,
    missed: 0,
    gaveUp: 0,
    replayed: 0,
    activeMs: 0,
  };
  const seenPuzzles = new Set<string>();
  const replays = new Set<string>();
  for (const result of attemptsInOrder(results)) {
    figures.played++;
    figures.activeMs += result.activeMs;
    if (seenPuzzles.has(result.puzzle)) {
      figures.replayed++;
      replays.add(result.id);
      continue;
    }
    seenPuzzles.add(result.puzzle);
    figures[figureFor(result)]++;
    figures.level = levelAfter(figures.level, result);
    figures.bestLevel = Math.max(figures.bestLevel, figures.level);
  }
  return { figures, replays };
}

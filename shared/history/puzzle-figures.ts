// The player's level is derived, like every other figure, from the set of results.
import { TOP_LEVEL } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';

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

/** A miss above your level costs nothing, and a win below it gains nothing. */
function levelAfter(level: number, result: PuzzleResult): number {
  if (result.outcome !== 'solved') return result.level > level ? level : Math.max(1, level - 1);
  return result.assisted ? level : Math.max(level, Math.min(TOP_LEVEL, result.level + 1));
}

/** `replays` are the attempts at a puzzle that had been seen before. */
export function tallyPuzzles(results: readonly PuzzleResult[]): {
  figures: PuzzleFigures;
  replays: Set<string>;
} {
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
  const [attempts, puzzles, replays] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const ordered = results.toSorted(
    (a, b) =>
      Date.parse(a.finished) - Date.parse(b.finished) ||
      (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1),
  );
  for (const result of ordered) {
    if (attempts.has(result.id)) continue;
    attempts.add(result.id);
    figures.played++;
    figures.activeMs += result.activeMs;
    if (puzzles.has(result.puzzle)) {
      figures.replayed = replays.add(result.id).size;
      continue;
    }
    puzzles.add(result.puzzle);
    const kinds = {
      solved: result.assisted ? 'assisted' : 'solved',
      missed: 'missed',
      'gave-up': 'gaveUp',
    } as const;
    figures[kinds[result.outcome]]++;
    figures.level = levelAfter(figures.level, result);
    figures.bestLevel = Math.max(figures.bestLevel, figures.level);
  }
  return { figures, replays };
}

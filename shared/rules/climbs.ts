// A climb is puzzles from level 1 upwards, until one miss. How far each has got is worked out from
// the results.
import { TOP_LEVEL } from './puzzle-id.ts';
import { compareResults, type PuzzleResult } from './puzzle-result.ts';

export interface Climb {
  readonly id: string;
  /** Its score. */
  readonly solved: number;
  /** The number of its next puzzle, counted from zero. */
  readonly nextStep: number;
  readonly hasSkip: boolean;
  readonly isOver: boolean;
}

export interface ClimbScores {
  /** In the climb that is under way. Nothing, if none is, or its first puzzle is still open. */
  readonly solved: number | undefined;
  readonly best: number;
}

export function newClimb(id: string): Climb {
  return { id, solved: 0, nextStep: 0, hasSkip: true, isOver: false };
}

export function nextLevelOf({ solved }: Climb): number {
  return Math.min(solved + 1, TOP_LEVEL);
}

/** If two computers have both played a step, the earlier result stands. */
export function climbOf(id: string, results: readonly PuzzleResult[]): Climb {
  const inOrder = results
    .filter((result) => result.climb?.id === id)
    .sort((a, b) => a.climb!.step - b.climb!.step || compareResults(a, b));

  let climb = newClimb(id);
  for (const result of inOrder) {
    const { step, skipped } = result.climb!;
    if (climb.isOver || step < climb.nextStep) continue;
    climb = {
      id,
      solved: climb.solved + Number(result.outcome === 'solved' && !result.assisted),
      nextStep: step + 1,
      hasSkip: climb.hasSkip && !skipped,
      isOver: result.outcome !== 'solved' && !skipped,
    };
  }
  return climb;
}

/** The one that was played last comes first. */
export function climbsIn(results: readonly PuzzleResult[]): Climb[] {
  const latestFirst = results.filter(({ climb }) => climb).sort((a, b) => compareResults(b, a));
  const byClimb = new Map<string, PuzzleResult[]>();
  for (const result of latestFirst) {
    const { id } = result.climb!;
    byClimb.set(id, [...(byClimb.get(id) ?? []), result]);
  }
  return [...byClimb].map(([id, own]) => climbOf(id, own));
}

export function bestOf(climbs: readonly Climb[]): number {
  return climbs.reduce((best, { solved }) => Math.max(best, solved), 0);
}

export function climbScores(results: readonly PuzzleResult[]): ClimbScores {
  const climbs = climbsIn(results);
  return { solved: climbs.find(({ isOver }) => !isOver)?.solved, best: bestOf(climbs) };
}

// Searches for the shortest proof that a plan allows. Taking the easiest step each time would
// wander, so this is a beam search: it follows the most promising few paths side by side.
import type { ClueRow } from './clues.ts';
import type { Deduction } from './deduction.ts';
import type { Grid } from './grid.ts';
import { eliminate, extend, deductionsFrom, type Path, remake, trim } from './paths.ts';
import type { Plan } from './plan.ts';
import { refute } from './suppose.ts';
import { tierOf } from './techniques.ts';

const BEAM_WIDTH = 8;
/** How many of the finished paths are trimmed and compared. */
const PATHS_TRIMMED = 3;

/** A Suppose has three sentences besides its steps: what is supposed, what breaks, and the conclusion. */
function sentencesIn({ reason }: Deduction): number {
  return reason.pattern === 'suppose' ? reason.steps.length + 3 : 1;
}

/** Fewer steps come first, then fewer sentences, then easier techniques. */
function effortOf({ deductions }: Path): number {
  let effort = 0;
  for (const deduction of deductions) {
    if (deduction.technique !== 'elimination') effort += 1000;
    effort += 100 * sentencesIn(deduction) + tierOf(deduction.technique);
  }
  return effort;
}

function nextPaths(beam: readonly Path[], rows: readonly ClueRow[], plan: Plan): Path[] {
  const byGrid = new Map<string, Path>();
  for (const path of beam) {
    const plain = deductionsFrom(path.grid, rows, plan.hardest);
    const supposes = plan.suppositions.flatMap(
      (fact) => refute(path.grid, rows, fact, plan.reaches) ?? [],
    );
    for (const deduction of [...plain, ...supposes]) {
      const next = eliminate(extend(path, deduction));
      const rival = byGrid.get(next.grid.key);
      if (!rival || effortOf(next) < effortOf(rival)) byGrid.set(next.grid.key, next);
    }
  }
  const ranked = [...byGrid.values()].map((path) => ({ path, doubt: path.grid.doubt }));
  return ranked.sort((a, b) => a.doubt - b.doubt).map(({ path }) => path);
}

/** It ends short of the plan's goal only if every path that it follows gets stuck. */
export function shortestPath(start: Grid, rows: readonly ClueRow[], plan: Plan): Path {
  const isDone = (grid: Grid): boolean => grid.reaches(plan.goal);
  const makeAgain = (grid: Grid, earlier: Deduction): Deduction | undefined =>
    earlier.reason.pattern === 'suppose'
      ? refute(grid, rows, earlier.reason.supposed, plan.reaches)
      : remake(grid, rows, earlier);

  let paths = [eliminate({ grid: start, deductions: [] })];
  while (!paths.some(({ grid }) => isDone(grid))) {
    const next = nextPaths(paths.slice(0, BEAM_WIDTH), rows, plan);
    if (next.length === 0) return paths[0]!;
    paths = next;
  }
  const finished = paths.filter(({ grid }) => isDone(grid)).slice(0, PATHS_TRIMMED);
  const trimmed = finished.map((path) => trim(start, path, isDone, makeAgain));
  return trimmed.sort((a, b) => effortOf(a) - effortOf(b))[0]!;
}

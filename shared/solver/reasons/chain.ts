// Deductions in the order that a person would find them. docs/coach.md has the method.
import type { Board } from '../../rules/board.ts';
import { type Fact, factsBeyond, knows, type Notes, openNotes } from '../../rules/notes.ts';
import type { Row } from '../../rules/score.ts';
import { byCases } from './cases.ts';
import { Evidence } from './evidence.ts';
import { DULL, learn, newsIn, rankOf } from './knowledge.ts';
import { fromNotes } from './no-rows.ts';
import { fromRow } from './one-row.ts';
import type { Finding, Named, Step } from './step.ts';
import { fromPair } from './two-rows.ts';

/** Each set of rows that is tried takes several passes over the codes. */
const SETS_TRIED = 3;

/** Simplest first. */
const PATTERNS: readonly Named['pattern'][] = [
  'one-place',
  'all-placed',
  'code-full',
  'only-left',
  'no-squares',
  'all-scored',
  'no-blacks',
  'squares-known',
  'squares-short',
  'blacks-short',
  'blacks-known',
  'no-white-in',
  'no-white-out',
  'squares-over',
  'squares-under',
  'fill',
  'no-white-scarce',
  'no-white-spare',
  'room',
  'one-apart',
  'squares-apart',
  'blacks-apart',
];

function findings(
  board: Board,
  rows: readonly Row[],
  notes: Notes,
  size: 0 | 1 | 2,
): [number[], Iterable<Finding>][] {
  if (size === 0) return [[[], fromNotes(board, notes)]];
  if (size === 1) return rows.map((row, i) => [[i], fromRow(board, notes, row)]);
  return rows.flatMap((first, i) =>
    rows.flatMap((second, j): [number[], Iterable<Finding>][] =>
      i === j ? [] : [[[i, j], fromPair(board, notes, first, second)]],
    ),
  );
}

function namedStep(
  board: Board,
  rows: readonly Row[],
  notes: Notes,
  size: 0 | 1 | 2,
  below: number,
): Step | undefined {
  let simplest: Step | undefined;
  let lowest = Infinity;
  for (const [used, found] of findings(board, rows, notes, size)) {
    for (const finding of found) {
      if (finding.facts.every((fact) => knows(notes, fact))) continue;
      const { facts: all, ...why } = finding;
      const facts = newsIn(notes, all);
      const rank = Math.min(...facts.map(rankOf));
      // A mere limit on a count waits until nothing better is left.
      const order = PATTERNS.indexOf(why.pattern) + PATTERNS.length * Math.max(2, rank);
      if (rank < below && order < lowest) {
        simplest = { rows: used, why, facts };
        lowest = order;
      }
    }
  }
  return simplest;
}

function caseStep(
  board: Board,
  rows: readonly Row[],
  notes: Notes,
  evidence: Evidence,
  size: number,
  below: number,
): Step | undefined {
  const ways = evidence
    .setsOf(size)
    .map((set) => ({
      set,
      facts: factsBeyond(notes, evidence.notesAfter(set)).filter((fact) => rankOf(fact) < below),
    }))
    .filter(({ facts }) => facts.length > 0)
    .sort((a, b) => b.facts.length - a.facts.length)
    .slice(0, SETS_TRIED)
    .map(({ set, facts }) => byCases(board, rows, evidence, set, facts));
  return ways.sort((a, b) => a.effort - b.effort)[0]?.step;
}

/** Whether dull facts from single rows lead to a useful one, which would save a harder step. */
function dullFactsLeadOn(
  board: Board,
  rows: readonly Row[],
  notes: Notes,
  evidence: Evidence,
): boolean {
  const fromSingleRows = (known: Notes, seen: Evidence): Fact[] =>
    seen.setsOf(1).flatMap((set) => factsBeyond(known, seen.notesAfter(set)));
  const dull = fromSingleRows(notes, evidence);
  if (dull.length === 0) return false;
  const further = learn(board, notes, dull);
  return fromSingleRows(further, new Evidence(board, rows, further)).some(
    (fact) => rankOf(fact) < DULL,
  );
}

/**
 * The simplest step with the fewest rows that adds to the notes a fact of a rank `below` this.
 * The rows must agree with each other and with the notes.
 */
export function nextStep(
  board: Board,
  rows: readonly Row[],
  notes: Notes,
  below = DULL,
): Step | undefined {
  // These need no search, and most steps are among them.
  const quick = namedStep(board, rows, notes, 0, below) ?? namedStep(board, rows, notes, 1, below);
  if (quick) return quick;
  const evidence = new Evidence(board, rows, notes);
  const all = evidence.notesAfter(2 ** rows.length - 1);
  if (!factsBeyond(notes, all).some((fact) => rankOf(fact) < below)) return undefined;
  for (let size = 0; ; size++) {
    if (size === 2 && dullFactsLeadOn(board, rows, notes, evidence))
      return nextStep(board, rows, notes, Infinity);
    const step =
      (size === 2 && namedStep(board, rows, notes, size, below)) ||
      caseStep(board, rows, notes, evidence, size, below);
    if (step) return step;
  }
}

export interface Link extends Step {
  /** All that is known once it has been taken. */
  readonly after: Notes;
}

export const isSolved = ({ positions }: Notes): boolean =>
  positions.every((allowed) => allowed.length === 1);

/** Every step, until the code is known or nothing more follows. The dull ones come last. */
export function* chainOf(board: Board, rows: readonly Row[]): Generator<Link> {
  let after = openNotes(board);
  while (!isSolved(after)) {
    const step = nextStep(board, rows, after) ?? nextStep(board, rows, after, Infinity);
    if (!step) return;
    after = learn(board, after, step.facts);
    yield { ...step, after };
  }
}

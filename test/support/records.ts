// Finished games and puzzle results, written as briefly as a test needs them.
import { WBMIND } from '../../shared/rules/board.ts';
import { puzzleOf } from '../../shared/rules/puzzle-id.ts';

/** A time in March 2026, in UTC. */
export const march = (day, hour = 12) =>
  `2026-03-${String(day).padStart(2, '0')}T${String(hour).padStart(2, '0')}:00:00.000+00:00`;

const MISSES = ['BBBB', 'CCCC', 'DDDD', 'EEEE', 'FFFF', 'ABAB', 'ACAC', 'ADAD', 'AEAE', 'AFAF'];

/** An unaided win in that many guesses, unless `changes` say otherwise. */
export function won(id, guesses, started, changes = {}) {
  const code = changes.code ?? 'ABCD';
  const moves = [...MISSES.slice(0, guesses - 1), code];
  const usual = { board: WBMIND, left: null, origin: 'random', assisted: false, activeMs: 60_000 };
  return { id, ...usual, code, moves, started, finished: started, ...changes };
}

export const lost = (id, started, changes = {}) =>
  won(id, 1, started, { moves: MISSES, ...changes });

export const givenUp = (id, started, changes = {}) =>
  won(id, 1, started, { moves: ['BBBB'], left: 'gave-up', ...changes });

/** An unaided solve of the puzzle with this seed, unless `changes` say otherwise. */
export function solved(seed, finished, changes = {}) {
  const puzzle = puzzleOf(1, seed, 0).id;
  const usual = { level: 1, outcome: 'solved', assisted: false, activeMs: 9000, techniques: [] };
  return { id: `attempt ${seed}`, puzzle, ...usual, finished, ...changes };
}

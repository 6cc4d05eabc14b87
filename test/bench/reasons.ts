// Reasoned hints, and the making of puzzles.
import { noNotes, notesOf, withHint } from '../../shared/play/pencil.ts';
import { PRESETS } from '../../shared/rules/board.ts';
import { givenRows, TOP_LEVEL } from '../../shared/rules/puzzle-id.ts';
import { anyPuzzle, makePuzzle } from '../../shared/solver/puzzles.ts';
import { nextStep } from '../../shared/solver/proofs/next-step.ts';
import { prove } from '../../shared/solver/proofs/proof.ts';
import { boardOf } from '../support/boards.ts';
import { seeded } from '../support/random.ts';
import { sampleGame } from './games.ts';
import { heading, limitRow, percentile, row, timed } from './report.ts';

const largest = boardOf('6x10');
const random = seeded('reasons');

heading('Reasons and puzzles');
/** Every hint that a player gets who asks until nothing follows, after each row. */
function hintTimes(board, rows) {
  const times = [];
  for (const played of rows.keys()) {
    let pencilled = noNotes(board);
    let next = { type: 'step' };
    while (next.type === 'step') {
      const started = performance.now();
      next = nextStep(board, rows.slice(0, played), notesOf(pencilled, board));
      times.push(performance.now() - started);
      pencilled = withHint(
        pencilled,
        board,
        next.step?.deductions.flatMap(({ facts }) => facts) ?? [],
      );
    }
  }
  return times;
}
for (const [name, boards, games, limit] of [
  ['Presets', PRESETS.map(({ board }) => board), 10, 100],
  ['6x10', [largest], 6, 1000],
]) {
  const times = boards.flatMap((board) =>
    Array.from({ length: games }, () => hintTimes(board, sampleGame(board, random))).flat(),
  );
  limitRow(`${name}: slowest of ${times.length} reasoned hints`, Math.max(...times), 'ms', limit);
}
const stepsOf = (puzzle) => prove(puzzle.board, givenRows(puzzle));
const triesEveryCode = (steps) => steps.some(({ technique }) => technique === 'cases');

const unchosen = Array.from({ length: 1000 }, () => stepsOf(anyPuzzle(4, random.below)));
const provedShare = 100 - unchosen.filter(triesEveryCode).length / 10;
row(
  'Of 1,000 unchosen 4x6 puzzles, proved by the techniques',
  `${provedShare.toFixed(1)}%`,
  'at least 98',
  provedShare >= 98,
);

const PUZZLES_A_LEVEL = 200;
const MEAN_STEPS = { 4: 6, 6: 7, 8: 9 };
const dealt = [];
for (let level = 1; level <= TOP_LEVEL; level++) {
  const proofs = [];
  const times = Array.from({ length: PUZZLES_A_LEVEL }, () =>
    timed(() => proofs.push(stepsOf(makePuzzle(level, random.below)))),
  );
  limitRow(`Level ${level}, made and proved: 99th percentile`, percentile(times, 0.99), 'ms', 250);
  const mean = proofs.flat().length / PUZZLES_A_LEVEL;
  const goal = MEAN_STEPS[level];
  if (goal) row(`Level ${level}, mean steps`, mean.toFixed(1), `at most ${goal}`, mean <= goal);
  dealt.push(...proofs);
}
const longest = Math.max(...dealt.map((steps) => steps.length));
row('The longest proof of a dealt puzzle', `${longest} steps`, 'at most 12', longest <= 12);
const listing = dealt.filter(triesEveryCode).length;
row('Dealt puzzles whose proof tries every code', `${listing}`, 'none', listing === 0);

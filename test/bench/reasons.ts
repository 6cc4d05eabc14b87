// Reasoned hints, and the making of puzzles.
import { noMarks, notesOf, withHint } from '../../shared/play/marks.ts';
import { PRESETS } from '../../shared/rules/board.ts';
import { givenRows, TOP_LEVEL } from '../../shared/rules/puzzle-id.ts';
import { anyPuzzle, makePuzzle } from '../../shared/solver/puzzles.ts';
import { chainOf } from '../../shared/solver/reasons/chain.ts';
import { lessonFor } from '../../shared/solver/reasons/lesson.ts';
import { isNamed } from '../../shared/solver/reasons/step.ts';
import { boardOf } from '../support/boards.ts';
import { seeded } from '../support/random.ts';
import { sampleGame } from './games.ts';
import { heading, limitRow, percentile, row, timed } from './report.ts';

const largest = boardOf('6x10');
const random = seeded('reasons');

heading('Reasons and puzzles');
/** Every hint that a player gets who asks until nothing follows, after each row. */
function lessonTimes(board, rows) {
  const times = [];
  for (const played of rows.keys()) {
    let marks = noMarks(board);
    let lesson = { type: 'step' };
    while (lesson.type === 'step') {
      const started = performance.now();
      lesson = lessonFor(board, rows.slice(0, played), notesOf(marks, board));
      times.push(performance.now() - started);
      marks = withHint(marks, board, lesson.marks ?? []);
    }
  }
  return times;
}
for (const [name, boards, games, limit] of [
  ['Presets', PRESETS.map(({ board }) => board), 10, 100],
  ['6x10', [largest], 6, 1000],
]) {
  const times = boards.flatMap((board) =>
    Array.from({ length: games }, () => lessonTimes(board, sampleGame(board, random))).flat(),
  );
  limitRow(`${name}: slowest of ${times.length} reasoned hints`, Math.max(...times), 'ms', limit);
}
const stepsOf = (puzzle) => [...chainOf(puzzle.board, givenRows(puzzle))];
const share = (steps) => (100 * steps.filter(isNamed).length) / steps.length;
const steps = Array.from({ length: 1000 }, () => stepsOf(anyPuzzle(4, random.below))).flat();
row(
  'Named steps in 1,000 puzzles of 4x6',
  `${share(steps).toFixed(1)}%`,
  'at least 80',
  share(steps) >= 80,
);
row(
  'The same, of steps that use a row',
  `${share(steps.filter(({ rows }) => rows.length > 0)).toFixed(1)}%`,
);
for (let level = 1; level <= TOP_LEVEL; level++) {
  const times = Array.from({ length: 300 }, () =>
    timed(() => stepsOf(makePuzzle(level, random.below))),
  );
  limitRow(
    `Level ${level}, made and explained: 99th percentile`,
    percentile(times, 0.99),
    'ms',
    100,
  );
}

// The solver beside a plain-loop scorer, in one process and on one thread.
import { spawnSync } from 'node:child_process';
import { PRESETS } from '../../shared/rules/board.ts';
import { formatRow } from '../../shared/rules/row-text.ts';
import { suggest } from '../../shared/solver/hint.ts';
import { Kernel } from '../../shared/solver/kernel.ts';
import { everyCode, symbolsOf } from '../../shared/solver/packed.ts';
import { reviewRow } from '../../shared/solver/review.ts';
import { strategy } from '../../shared/solver/strategy.ts';
import { boardOf } from '../support/boards.ts';
import { plainScore } from '../support/plain-scorer.ts';
import { CLI } from '../support/processes.ts';
import { seeded } from '../support/random.ts';
import { sampleGame } from './games.ts';
import { heading, limitRow, median, row, timed } from './report.ts';

const fastest = (work) => Math.min(timed(work), timed(work), timed(work));

heading('Scoring and whole strategies (best of 3)');
for (const [name, opening, allowed] of [
  ['4x10', 'ABCD', { knuth: 19, 'most-parts': 9 }],
  ['5x8', 'AABBC', { knuth: 90, 'most-parts': 35 }],
]) {
  const board = boardOf(name);
  const codes = everyCode(board);
  const digits = [...codes].map((code) => symbolsOf(board, code));
  const sizes = new Int32Array(64);
  const plainLoop = () => {
    for (let g = 0; g < 100; g++) {
      for (let c = 0; c < digits.length; c++) {
        sizes[plainScore(digits[c], digits[g * 97], board.symbols)]++;
      }
    }
  };
  // Millions of scores a second.
  const plain = (100 * codes.length) / fastest(plainLoop) / 1000;
  const kernel =
    (8000 * codes.length) /
    fastest(() => new Kernel(board).scan(codes, codes.subarray(0, 8000), () => {})) /
    1000;
  row(
    `${name} kernel / plain loop`,
    `${kernel.toFixed(0)} / ${plain.toFixed(0)} M/s = ${(kernel / plain).toFixed(0)}`,
    'at least 20',
    kernel >= 20 * plain,
  );
  for (const [method, limit] of Object.entries(allowed)) {
    const seconds = fastest(() => strategy(board, method, opening)) / 1000;
    row(
      `${name} ${method}, every game`,
      `${seconds.toFixed(2)} s = ${(seconds * plain).toFixed(1)} M plain scores`,
      `at most ${limit} M`,
      seconds * plain <= limit,
    );
  }
}

heading('Hints and reviews over seeded games, poor guesses included');
const presetHints = [];
const reviews = [];
function hintTimes(board, rows) {
  return rows.map((_, i) => ({
    rows: rows.slice(0, i),
    ms: timed(() => suggest(board, rows.slice(0, i))),
  }));
}
for (const { name, board } of PRESETS) {
  const random = seeded(name);
  for (let games = 0; games < 10; games++) {
    const rows = sampleGame(board, random);
    presetHints.push(...hintTimes(board, rows).map(({ ms }) => ms));
    reviews.push(
      timed(() => rows.forEach((played, i) => reviewRow(board, rows.slice(0, i), played))),
    );
  }
}
limitRow(`Presets: slowest of ${presetHints.length} hints`, Math.max(...presetHints), 'ms', 500);
limitRow('Presets: median hint', median(presetHints), 'ms', 50);
limitRow(`Presets: slowest of ${reviews.length} reviews`, Math.max(...reviews), 'ms', 3000);

const largest = boardOf('6x10');
const random = seeded('6x10');
const hints = Array.from({ length: 6 }, () => hintTimes(largest, sampleGame(largest, random)))
  .flat()
  .sort((a, b) => b.ms - a.ms);
limitRow(`6x10: slowest of ${hints.length} hints`, hints[0].ms, 'ms', 1000);

// Each in a process of its own, so that the figure is that hint's and includes Node itself.
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const peaks = hints.slice(0, 8).map(({ rows }) => {
  const args = ['--import', REPORT_PEAK, CLI, 'solve', '--board', '6x10', ...rows.map(formatRow)];
  return Number(spawnSync(process.execPath, args).stderr) / 1024;
});
limitRow('6x10: peak memory of the 8 slowest', Math.max(...peaks), 'MB', 200);

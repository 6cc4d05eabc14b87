import { gameJournal } from '../../electron/store/history.ts';
import { formatLocalTime } from '../../shared/base/calendar.ts';
import { PRESETS } from '../../shared/rules/board.ts';
import { codeAt, countCodes } from '../../shared/rules/code.ts';
import { seeded } from './random.ts';

/** Finished games on the presets, one an hour. */
export function madeUpGames(count) {
  const { below, pick } = seeded('history');
  return Array.from({ length: count }, (_, i) => {
    const { board } = pick([PRESETS[0], PRESETS[0], ...PRESETS]);
    const anyCode = () => codeAt(board, below(countCodes(board)));
    const code = anyCode();
    const misses = [...new Set(Array.from({ length: 2 + below(3) + below(3) }, anyCode))].filter(
      (guess) => guess !== code,
    );
    const left = below(12) === 0 ? 'gave-up' : null;
    const started = formatLocalTime(Date.UTC(2024, 0, 1) + i * 3_600_000, 60);
    const id = `00000000-0000-4000-8000-${String(i).padStart(12, '0')}`;
    return {
      id,
      board,
      code,
      moves: left ? misses : [...misses, code],
      left,
      origin: 'random',
      assisted: below(10) === 0,
      started,
      activeMs: 40_000 + below(200_000),
    };
  });
}

export const appendHistory = (home, games) => gameJournal(home).append(games);

/** What history.jsonl and its copies hold. */
export function readHistory(home) {
  const { records, ...leftOut } = gameJournal(home).read();
  return { games: records, ...leftOut };
}

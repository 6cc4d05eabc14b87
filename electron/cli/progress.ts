import { formatCount, formatDuration } from '../../shared/base/text.ts';
import type { OnWork } from '../../shared/solver/advise.ts';

const INTERVAL_MS = 300;
const CLEAR_LINE = '\r\x1b[K';

/** Runs a search, with a line of progress on a terminal if it takes long. */
export function withProgress<T>(search: (onWork?: OnWork) => T): T {
  if (!process.stderr.isTTY) return search();
  const started = performance.now();
  let shownAt = started;
  let scores = 0;
  try {
    return search((work) => {
      scores += work;
      if (performance.now() - shownAt < INTERVAL_MS) return;
      shownAt = performance.now();
      const millions = formatCount(Math.round(scores / 1e6));
      const elapsed = formatDuration(shownAt - started);
      process.stderr.write(`${CLEAR_LINE}Searching: ${millions} million scores, ${elapsed}`);
    });
  } finally {
    if (shownAt > started) process.stderr.write(CLEAR_LINE);
  }
}

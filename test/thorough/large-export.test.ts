// An export of more than 100 MB.
import { expect, onTestFinished, test } from 'vitest';
import { prepareExport } from '../../electron/store/exchange.ts';
import { appendHistory } from '../../electron/store/history.ts';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { boardOf } from '../support/boards.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { madeUpGames } from '../support/history.ts';

test('an export warns when it is more than import takes', () => {
  const home = scratchFolder();
  onTestFinished(() => removeFolder(home));
  const [game] = madeUpGames(1);
  const long = {
    ...game,
    board: boardOf('6x10', { tries: 15 }),
    code: 'JJJJJJ',
    left: 'gave-up',
    moves: [...'ABCDEFGHI'].map((letter) => letter.repeat(6)),
  };
  appendHistory(
    home,
    Array.from({ length: 140_000 }, (_, i) => ({ ...long, id: `${'€'.repeat(90)}${i}` })),
  );
  expect(prepareExport(home, 'json').warnings.map(inEnglish)).toEqual([
    expect.stringContaining('more than import takes; copy history.jsonl and puzzles.jsonl'),
  ]);
});

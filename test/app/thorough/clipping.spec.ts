// Every board, at the smallest and the largest size.
import { PRESETS } from '../../../shared/rules/board.ts';
import { codeAt } from '../../../shared/rules/code.ts';
import { formatGameId } from '../../../shared/rules/game-id.ts';
import { boardOf } from '../../support/boards.ts';
import { expect, test } from '../../support/shared-app.ts';

const EXTREMES = [
  boardOf('3x2', { tries: 4 }),
  boardOf('3x10', { tries: 4 }),
  boardOf('5x8'),
  boardOf('6x10', { tries: 15, clues: '1994' }),
];
const BOARDS = [
  ...PRESETS.map(({ board }) => board),
  ...EXTREMES,
  ...EXTREMES.map((board) => ({ ...board, layout: 'masterbrain' })),
];

/** Whatever sticks out of the part of the window that it belongs to. */
function clipped() {
  return [...document.querySelectorAll('title-bar, status-strip, main, .message, footer')].flatMap(
    (part) => {
      const outer = part.getBoundingClientRect();
      const sticksOut = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return (
          Math.max(
            outer.left - left,
            right - Math.min(outer.right, innerWidth),
            outer.top - top,
            bottom - outer.bottom,
          ) > 1
        );
      };
      return [...part.querySelectorAll(':not(.unseen)')]
        .filter((element) => element.checkVisibility() && sticksOut(element))
        .map(({ className, localName }) => `${localName}.${className}`);
    },
  );
}

for (const [theme, size, coach] of [
  ['light', 75, false],
  ['light', 200, true],
  ['workbench', 75, true],
  ['workbench', 200, false],
]) {
  test(`no board is clipped in the ${theme} theme at ${size}%`, async ({ game }) => {
    await game.send({ type: 'set-theme', theme });
    await game.send({ type: 'set-size', size });
    if (coach) await game.send({ type: 'toggle', setting: 'coach' });
    for (const board of BOARDS) {
      await game.send({ type: 'play-id', id: formatGameId({ board, code: codeAt(board, 0) }) });
      await expect(game.page.getByText(`Try 1 of ${board.tries}`)).toBeVisible();
      await game.guess(codeAt(board, 5));
      await expect.poll(() => game.page.evaluate(clipped), JSON.stringify(board)).toEqual([]);
      await game.confirm({ type: 'give-up' });
      await expect(game.button('Review')).toBeVisible();
      await expect.poll(() => game.page.evaluate(clipped), JSON.stringify(board)).toEqual([]);
    }
  });
}

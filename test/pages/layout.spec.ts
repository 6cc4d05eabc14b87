import { PRESETS } from '../../shared/rules/board.ts';
import { codeAt } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { AMI_SITUATIONS } from '../../shared/words/ami.ts';
import { t } from '../../shared/words/translate.ts';
import { boardOf } from '../support/boards.ts';
import { expect, test } from '../support/shared-app.ts';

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
      await game.send({ type: 'give-up' });
      await expect(game.button('Review')).toBeVisible();
      await expect.poll(() => game.page.evaluate(clipped), JSON.stringify(board)).toEqual([]);
    }
  });
}

test('MasterBrain’s columns line up, and a page has the message area’s room', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  await game.guess('1234');
  const lefts = (part) =>
    game.page
      .locator(`${part} .peg`)
      .evaluateAll((all) => all.map((peg) => peg.getBoundingClientRect().left));
  const rowLefts = await lefts('.reuse');
  expect(await lefts('.spots')).toEqual(rowLefts);
  expect(await lefts('.notes')).toEqual(rowLefts);
  const height = async () => (await game.page.locator('main').boundingBox()).height;
  const onBoard = await height();
  await game.page.keyboard.press('F1');
  await expect.poll(height).toBeGreaterThan(onBoard + 35);
});

test('every remark of Ami’s fits the message area in every font', async ({ game }) => {
  await game.play('3477', 'masterbrain');
  for (const theme of ['light', 'workbench']) {
    const tooLong = await game.message.evaluate(
      async (area, [name, lines]) => {
        document.documentElement.dataset.theme = name;
        area.getBoundingClientRect();
        await document.fonts.ready;
        return lines.filter((line) => {
          area.querySelector('p').replaceChildren(area.querySelector('b'), ` ${line}`);
          return area.scrollHeight > area.clientHeight;
        });
      },
      [theme, AMI_SITUATIONS.flatMap(({ remarks }) => remarks.map((id) => t(id)))],
    );
    expect(tooLong).toEqual([]);
  }
});

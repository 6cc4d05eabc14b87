import { AMI_SITUATIONS } from '../../../shared/words/ami.ts';
import { t } from '../../../shared/words/translate.ts';
import { expect, test } from '../../support/shared-app.ts';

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

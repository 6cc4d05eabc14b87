// Real keys, with a real input method and in each language's own letters.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { translatedLanguages } from '../../../build/catalogue.ts';
import { expect, test } from '../../other-desktops/fixtures.ts';
import { repeatUntil, stop, until } from '../../support/processes.ts';

/** Starts fcitx5 with one input method, which is on in every window. */
async function startInputMethod(desktop, name) {
  const folder = join(desktop.env.XDG_CONFIG_HOME, 'fcitx5');
  const profile = [
    `[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=${name}`,
    '[Groups/0/Items/0]\nName=keyboard-us',
    `[Groups/0/Items/1]\nName=${name}`,
    '[GroupOrder]\n0=Default\n',
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'profile'), profile.join('\n'));
  writeFileSync(join(folder, 'config'), '[Behavior]\nActiveByDefault=True\nShareInputState=All\n');
  const program = desktop.launch('fcitx5', '--replace', '--disable=cloudpinyin');
  await until(() => program.output.stderr.includes('Loaded addon dbusfrontend'));
  return program;
}

for (const [name, keys, script] of [
  ['anthy', 'k a', /\p{Script=Hiragana}/u],
  ['pinyin', 'n i space', /\p{Script=Han}/u],
  ['hangul', 'r k', /\p{Script=Hangul}/u],
]) {
  test(`with the input method ${name} on, typing places pegs`, async ({ desktop, launch }) => {
    const inputMethod = await startInputMethod(desktop, name);
    const game = await launch({ GTK_IM_MODULE: 'fcitx' });
    await game.play('ABBC');

    // A text field shows that the input method is really on.
    await game.menu('Game', 'Sharing', 'Play game ID…');
    const field = game.page.getByRole('textbox');
    await expect(field).toBeFocused();
    await repeatUntil(
      async () => script.test(await field.inputValue()),
      () => desktop.xdotool('key', ...keys.split(' ')),
      500,
    );
    await game.button('Back').click();
    await game.button('Position 1').waitFor();

    desktop.xdotool('key', 'a', 'b', 'f', 'BackSpace', 'c', 'd', 'Return');
    await expect(game.rows).toHaveAccessibleName('Guess 1: ABCD, 2 black, 1 white');
    await stop(inputMethod);
  });
}

/** The letter keys of a layout, row by row. Those not here are typed on the American one. */
const AMERICAN = { layout: 'us', rows: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'] };
const KEYBOARDS = {
  ru: { layout: 'ru', rows: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'] },
  ar: { layout: 'ara', rows: ['ضصثقفغعهخحجد', 'شسيبلاتنمكط'] },
};
/** X11's key codes: where each row begins, and two other keys. */
const ROW_STARTS = [24, 38, 52];
const ALT = 64;
const SHIFT = 50;

function keyCodeOf(letter, { rows }) {
  const row = rows.findIndex((each) => each.includes(letter));
  return ROW_STARTS[row] + rows[row].indexOf(letter);
}

test('each language’s letters open its menus, and so do the English ones', async ({
  desktop,
  game,
}) => {
  const window = await desktop.window();
  async function expectMenuFrom(letter, keyboard) {
    await expect.poll(desktop.focused).toBe(window);
    desktop.x('setxkbmap', keyboard.layout);
    desktop.xdotool('key', `${ALT}+${keyCodeOf(letter.toLowerCase(), keyboard)}`);
    await expect.poll(desktop.openMenus, letter).toHaveLength(1);
    desktop.xdotool('key', 'Escape');
    await expect.poll(desktop.openMenus).toEqual([]);
  }

  // A layout reaches xdotool's keyboard only once that has been used.
  desktop.xdotool('key', SHIFT);
  for (const tag of translatedLanguages()) {
    await game.speak(tag);
    for (const button of await game.page.locator('title-bar .menu').all()) {
      const shortcut = await button.getAttribute('aria-keyshortcuts');
      await expectMenuFrom(shortcut.replace('Alt+', ''), KEYBOARDS[tag] ?? AMERICAN);
    }
  }
  await game.speak('ru');
  await expectMenuFrom('G', AMERICAN);
});

// What can go wrong between typing the command and seeing the board.
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { sidemind } from '../../support/game.ts';

/** A runtime folder whose program is this shell script. */
function runtimeThat(home, script) {
  mkdirSync(join(home, 'runtime'));
  writeFileSync(join(home, 'runtime/electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { ELECTRON_OVERRIDE_DIST_PATH: join(home, 'runtime') };
}

test('another app’s AppImage variables are not ours', async ({ env, home, desktop }) => {
  const other = join(home, 'Editor.AppImage');
  writeFileSync(other, '#!/bin/sh\nexit 9\n', { mode: 0o755 });
  const inherited = { ...env, APPIMAGE: other, APPDIR: join(home, 'mounted') };
  expect(await sidemind(inherited).done).toMatchObject({ code: 0, stderr: '' });
  await desktop.window();
});

test('a display that is not there is named as the cause', async ({ env }) => {
  expect(await sidemind({ ...env, DISPLAY: ':4242' }).done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('The display cannot be reached'),
  });
});

test('a broken runtime’s last words are passed on', async ({ env, home }) => {
  const broken = runtimeThat(home, 'echo "[1:FATAL:x.cc] No room" >&2; echo noise >&2; exit 3');
  expect(await sidemind({ ...env, ...broken }).done).toMatchObject({
    code: 1,
    stderr: 'sidemind: The window could not be opened (exit code 3). No room\n',
  });
  chmodSync(join(home, 'runtime/electron'), 0o644);
  expect((await sidemind({ ...env, ...broken }).done).stderr).toContain('permission is denied');
});

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../build/setup/shell.js';
import { FILES } from '../../../electron/system/folders.ts';
import { expect, test } from '../../support/fixtures.ts';
import { launchGame, runtime } from '../../support/game.ts';
import { seeded } from '../../support/random.ts';
import { fullOrShort } from './length.ts';
import { readHistory } from '../../support/history.ts';

const SAMPLES = join(root, 'test/fixtures/v1');

// The app does not hold the rules to ignore. The tests of `sidemind ignore` damage that file.
const HELD_FILES = Object.values(FILES).filter((name) => name !== FILES.ignored);

for (const name of HELD_FILES) {
  test(`${name} cut, emptied, filled with noise or deleted: play goes on, and nothing is destroyed`, async ({
    launch,
    home,
  }) => {
    const { below } = seeded(name);
    const whole = readFileSync(join(SAMPLES, name));
    const cut = () => whole.subarray(0, 1 + below(whole.length - 2));
    const noise = () => Buffer.from(Array.from(whole, () => below(256)));
    const damages = fullOrShort(
      [...Array.from({ length: 8 }, cut), Buffer.alloc(0), noise(), noise(), undefined],
      [cut(), noise()],
    );

    for (const [round, damaged] of damages.entries()) {
      const folder = join(home, String(round));
      cpSync(SAMPLES, folder, { recursive: true });
      if (damaged) writeFileSync(join(folder, name), damaged);
      else rmSync(join(folder, name));
      const intact = readHistory(folder).games.length;
      if (name === FILES.history && damaged) {
        expect(intact).toBe(
          String(damaged).match(/^\{"version".*"activeMs":\d+\}$/gm)?.length ?? 0,
        );
      }

      const game = await launch({ SIDEMIND_HOME: folder });
      if (damaged && !name.endsWith('.jsonl')) {
        await expect(game.message).toContainText(new RegExp(`${name}.*: it is not valid`));
      }
      await game.play('ABCDE', '5x5');
      await game.guess('ABCDE');
      await game.app.close();
      expect(readHistory(folder).games).toHaveLength(intact + 1);
      const kept = readdirSync(folder)
        .filter((file) => file.startsWith(name))
        .map((file) => readFileSync(join(folder, file)));
      if (damaged) {
        expect(kept.some((bytes) => bytes.subarray(0, damaged.length).equals(damaged))).toBe(true);
      }
    }
  });
}

/** Starts the app with its data folder on a small disk that only it can see. */
function launchOnDisk(env, options, prepare = 'true') {
  const script = join(env.SIDEMIND_HOME, 'launch.sh');
  const mount = `mount -t tmpfs -o ${options} disk "$SIDEMIND_HOME"`;
  const inside = `${mount} && { ${prepare}; exec "$0" "$@" --no-sandbox; }`;
  const asUser = process.getuid() === 0 ? '' : '--map-current-user --keep-caps';
  const line = `exec unshare --mount ${asUser} sh -c '${inside}' '${runtime.executable}' "$@"`;
  writeFileSync(script, `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return launchGame(env, [], script);
}

test('on a full disk it says so, plays on, and catches up once there is room', async ({
  env,
  home,
}) => {
  const game = await launchOnDisk(
    env,
    'size=4m',
    'cat /dev/zero >"$SIDEMIND_HOME/filler" 2>/dev/null',
  );
  const disk = `/proc/${game.pid}/root${home}`;
  await game.play('ABBC');
  await game.guess('ABBC');
  await expect(game.message).toContainText('the disk is full');
  rmSync(join(disk, 'filler'));
  await game.play('FEED');
  await game.guess('FEED');
  expect(readHistory(disk)).toMatchObject({
    games: [{ code: 'ABBC' }, { code: 'FEED' }],
    skipped: 0,
  });

  expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(5e6))).toThrow('ENOSPC');
  await game.play('CAFE');
  await expect(game.message).toContainText('the disk is full');
  expect(JSON.parse(readFileSync(join(disk, FILES.games), 'utf8')).tables[0].game.code).toBe(
    'FEED',
  );
  await game.app.close();
  expect(game.errors).toEqual([]);
});

test('a result that a full disk could not take is there after Quit and the next start', async ({
  env,
  home,
  cli,
  launch,
}) => {
  const game = await launchOnDisk(env, 'size=1m', 'cat /dev/zero >"$SIDEMIND_HOME/x" 2>/dev/null');
  await game.play('ABBC');
  await game.guess('ABBC');
  expect((await cli('quit')).code).toBe(0);
  await expect((await launch()).rows).toHaveAccessibleName(/ABBC, 4 black/);
  expect(readHistory(home).games).toMatchObject([{ code: 'ABBC' }]);
});

test('in a read-only folder it says so and plays on', async ({ env }) => {
  const game = await launchOnDisk(env, 'ro');
  await game.play('ABBC');
  await game.guess('ABCD', 'ABBC');
  await expect(game.message).toContainText('the disk is read-only');
  await game.app.close();
  expect(game.errors).toEqual([]);
});

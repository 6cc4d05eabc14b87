// Ami's voice, through a real speech server that plays into a file.
import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';
import { family, isAlive, start, stop, until } from '../../support/processes.ts';

const serverAt = (home) => ({ SPEECHD_ADDRESS: `unix_socket:${join(home, 'speech')}` });

test('Ami is silent until asked, then speaks in the window’s language', async ({
  launch,
  home,
}) => {
  const socket = join(home, 'speech');
  const sound = join(home, 'sound');
  writeFileSync(
    join(home, '.asoundrc'),
    `pcm.!default { type file slave.pcm null file "${sound}" }`,
  );
  writeFileSync(
    join(home, 'speechd.conf'),
    'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n',
  );
  const server = start(
    'speech-dispatcher',
    ['-s', '-t0', '-l5', '-C', home, '-L', home, '-S', socket, '-P', join(home, 'pid')],
    { env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home }, stdio: 'ignore' },
  );
  const heard = () => readFileSync(join(home, 'speech-dispatcher.log'), 'utf8');
  try {
    await until(() => existsSync(socket));
    const game = await launch(serverAt(home));
    const remark = async () => (await game.message.innerText()).replace('Ami ', '');
    await game.play('3477', 'masterbrain');
    await game.guess('1234');
    const unspoken = await remark();
    await game.guess('5678');

    await game.flip('Ami speaks');
    await expect.poll(heard).toContain('I am Ami');
    await expect(game.message).not.toContainText('no voice');
    await game.guess('3400');
    await expect.poll(heard).toContain(await remark());
    await expect.poll(() => existsSync(sound) && statSync(sound).size > 0).toBe(true);
    expect(heard()).not.toContain(unspoken);
    await game.choose('You hide, Ami guesses');
    await expect.poll(heard).toContain('Think of a code');

    for (const [tag, voice] of Object.entries({ de: 'German', 'zh-CN': 'Chinese (Mandarin' })) {
      await game.speak(tag);
      for (let twice = 0; twice < 2; twice++) {
        await game.send({ type: 'toggle', setting: 'amiSpeaks' });
        await game.page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await expect.poll(heard).toContain(`SYNTHESIS_VOICE ${voice}`);
    }
  } finally {
    await stop(server);
  }
});

test('with no voice on the system, she says so', async ({ game }) => {
  await game.menu('View', 'Settings');
  await game.page.getByLabel('Ami speaks').click();
  await expect(game.message).toContainText('no voice');
});

test('a speech server that never answers does not hold up Quit', async ({ launch, home, cli }) => {
  const server = createServer().listen(join(home, 'speech'));
  const connected = once(server, 'connection');
  const game = await launch(serverAt(home));
  await game.flip('Ami speaks');
  const [connection] = await connected;
  const child = game.app.process();
  const processes = family(game.pid);
  try {
    await game.play('ABBC');
    await game.guess('ABCD');
    await game.flip('Ami speaks');
    await cli('quit');
    await expect.poll(() => processes.filter(isAlive)).toEqual([]);
    await expect.poll(() => child.exitCode).toBe(0);
  } finally {
    connection.destroy();
    server.close();
  }
  await expect((await launch()).rows).toHaveCount(1);
});

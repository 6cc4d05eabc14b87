// Installs the .deb on this machine for real, and removes it again.
import { chownSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { translatedLanguages } from '../../build/catalogue.ts';
import { root } from '../../build/setup/shell.js';
import { monitorOf } from '../support/desktop.ts';
import { expect, test } from '../support/fixtures.ts';
import { clickAt, expectSandboxed, quitFromMenu } from '../support/player.ts';
import { output, start, until } from '../support/processes.ts';
import { readHistory } from '../support/history.ts';

const artifact = (ending) =>
  join(
    root,
    'release',
    readdirSync(join(root, 'release')).find((name) => name.endsWith(ending)),
  );
const ENTRY = '/usr/share/applications/sidemind.desktop';
const NOBODY = { uid: 65534, gid: 65534 };

test.describe.configure({ mode: 'serial' });
let installed = false;
test.beforeAll(() => {
  if (process.getuid() !== 0) {
    throw new Error('This test installs a package, so it must run as root.');
  }
  if (existsSync(ENTRY)) {
    throw new Error('Sidemind is installed here, and this test would remove it.');
  }
  output('dpkg', ['-i', artifact('.deb')]);
  installed = true;
});
test.afterAll(() => {
  if (installed) output('dpkg', ['--purge', 'sidemind']);
});

test('the package is small, valid and locked down', () => {
  const archive = '/usr/lib/sidemind/resources/app.asar';
  const tags = translatedLanguages();
  expect(statSync(archive).size).toBeLessThan(1.7e6 + tags.length * 100e3);
  // An asar's list of files starts at byte 16, and its length is at byte 12.
  const bytes = readFileSync(archive);
  const header = bytes.toString('utf8', 16, 16 + bytes.readUInt32LE(12));
  expect(header).toContain('main.cjs');
  expect(header).not.toMatch(/node_modules|\.map"/);
  expect(readdirSync('/usr/lib/sidemind/resources')).toEqual(['app.asar', 'hooks']);
  // Asking for Spanish keeps Latin America's too.
  const locales = ['en-US', 'es-419', ...tags].map((tag) => `${tag}.pak`);
  expect(readdirSync('/usr/lib/sidemind/locales').toSorted()).toEqual(locales.toSorted());

  expect(output('desktop-file-validate', [ENTRY])).toBe('');
  output('appstreamcli', [
    'validate',
    '--no-net',
    '/usr/share/metainfo/app.sidemind.Sidemind.metainfo.xml',
  ]);
  expect(output('tar', ['-tzf', artifact('.tar.gz')])).toMatch(/\/sidemind$/m);

  const binary = readFileSync('/usr/lib/sidemind/sidemind-app');
  // Electron's fuses follow this 32-byte marker, a version byte and a length byte.
  const fuses = binary.indexOf('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX') + 34;
  // RunAsNode, cookie encryption, NODE_OPTIONS, inspect, integrity, only asar, snapshot, file: extras.
  expect(binary.toString('latin1', fuses, fuses + 8)).toBe('10001100');
});

test('the command has real exit codes', async () => {
  expect(await start('sidemind', ['score', 'ABBC', 'ABCD']).done).toMatchObject({
    code: 0,
    stdout: '2 black, 1 white\n',
    stderr: '',
  });
  expect((await start('sidemind', ['score', 'ABBC']).done).code).toBe(2);
});

test('the hook that it installs names files that a shell can read', () => {
  const [, ...paths] = /=\((\S+) (\S+) (\S+)\)/.exec(output('sidemind', ['init', 'bash']));
  expect(paths.filter((path) => existsSync(path))).toEqual([
    '/bin/sh',
    '/usr/lib/sidemind/resources/hooks/watch.sh',
    '/usr/lib/sidemind/sidemind',
  ]);
});

test('a wrapped command gets its arguments, even the flags that Electron refuses', async () => {
  const flags = ['--enable-fips', '--force-fips', '--openssl-config=a', '--use-bundled-ca'];
  const args = [...flags, '--use-openssl-ca', ':', '::a', '', 'a *'];
  const { stdout } = await start('sidemind', ['run', 'printf', '[%s]', ...args]).done;
  expect(stdout).toBe(args.map((arg) => `[${arg}]`).join(''));
});

test('an AppImage’s hook reaches the command, wherever the image is mounted', async () => {
  const script = '/usr/lib/sidemind/resources/hooks/appimage.cjs';
  const args = [script, '--no-sandbox', 'score', 'ABBC', 'ABCD'];
  const env = { ELECTRON_RUN_AS_NODE: '1' };
  const { stdout } = await start('/usr/lib/sidemind/sidemind-app', args, { env }).done;
  expect(stdout).toBe('2 black, 1 white\n');
});

test('a wrapped command gets exactly the caller’s environment', async () => {
  const awkward = {
    PATH: '/usr/bin:/bin',
    'a.b': '1',
    'BASH_FUNC_greet%%': '() {  echo hi\n}',
    NODE_OPTIONS: '--nonsense',
    PS1: '$ ',
    EMPTY: '',
  };
  for (const env of [
    awkward,
    { ...awkward, ELECTRON_RUN_AS_NODE: 'mine', SHLVL: '7', OLDPWD: '/gone' },
  ]) {
    const { stdout } = await start('sidemind', ['run', 'env', '-0'], { env }).done;
    expect(stdout.split('\0').filter(Boolean).sort()).toEqual(
      Object.entries(env)
        .map((pair) => pair.join('='))
        .sort(),
    );
  }
});

test('an ordinary user plays, jumps, quits, reinstalls and is left with only their data', async ({
  desktop,
  home,
}) => {
  chownSync(home, NOBODY.uid, NOBODY.gid);
  const env = {
    PATH: '/usr/bin:/bin',
    HOME: home,
    DISPLAY: desktop.env.DISPLAY,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  const asUser = { ...NOBODY, env, cwd: home };
  const data = join(home, '.config/Sidemind');
  const current = () => JSON.parse(readFileSync(join(data, 'games.json'), 'utf8')).tables[0];
  async function open(command, ...args) {
    start(command, args, { ...asUser, stdio: 'ignore' });
    const window = await until(() => desktop.windows()[0]);
    await expect.poll(desktop.focused).toBe(window.id);
    return window;
  }
  try {
    let window = await open('gio', 'launch', ENTRY);
    expectSandboxed(window.pid);
    expect(desktop.property(window.id, 'WM_CLASS')).toContain(
      `"${/StartupWMClass=(.*)/.exec(readFileSync(ENTRY, 'utf8'))[1]}"`,
    );
    const { code } = (await until(current)).game;
    const miss = code === 'AAAA' ? 'BBBB' : 'AAAA';
    desktop.xdotool('type', `${miss}\r${code}\r`);
    await expect.poll(() => readHistory(data).games).toMatchObject([{ moves: [miss, code] }]);
    desktop.xdotool('key', 'ctrl+n', 'type', 'abc');
    await clickAt(desktop, window.id, 224, 16);
    await expect.poll(() => monitorOf(desktop.box(window.id))).toBe(1);
    await quitFromMenu(desktop, window);

    output('dpkg', ['-i', artifact('.deb')]);
    // Without user namespaces, as on Ubuntu 24.04, only the setuid helper can sandbox it.
    window = await open('/usr/lib/sidemind/sidemind-app', '--disable-namespace-sandbox');
    expectSandboxed(window.pid);
    expect(monitorOf(desktop.box(window.id))).toBe(1);
    desktop.xdotool('type', 'd\r');
    await expect.poll(() => current().game.moves).toEqual(['ABCD']);
    await quitFromMenu(desktop, window);
  } finally {
    await start('sidemind', ['quit'], asUser).done;
  }

  output('dpkg', ['--remove', 'sidemind']);
  expect(
    output('find', [
      '/usr/bin',
      '/usr/lib',
      '/usr/share',
      '/etc',
      '/opt',
      '-maxdepth',
      5,
      '-iname',
      '*sidemind*',
    ]),
  ).toBe('');
  expect(readHistory(data).games).toHaveLength(1);
});

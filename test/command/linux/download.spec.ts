// Electron's real installer, against a mirror on this machine.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { root } from '../../../build/setup/shell.js';
import { expect, test as base } from '../../support/command.ts';
import { output, start } from '../../support/processes.ts';

const listening = async (server) => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
};

const test = base.extend({
  /** An installed package with no runtime yet, and a mirror that has a tiny one. */
  async setup({ home }, use) {
    const electron = join(home, 'node_modules/electron');
    cpSync(join(root, 'build/setup'), join(home, 'build/setup'), { recursive: true });
    writeFileSync(join(home, 'package.json'), '{"type":"module"}');
    cpSync(join(root, 'node_modules/electron'), electron, {
      recursive: true,
      filter: (path) => !/electron.(dist|path\.txt)$/.test(path),
    });
    for (const name of readdirSync(join(root, 'node_modules'))) {
      if (name === 'electron') continue;
      symlinkSync(join(root, 'node_modules', name), join(home, 'node_modules', name));
    }

    const { version } = JSON.parse(readFileSync(join(electron, 'package.json'), 'utf8'));
    writeFileSync(join(home, 'electron'), 'program');
    output('zip', ['runtime.zip', 'electron'], { cwd: home });
    const archive = readFileSync(join(home, 'runtime.zip'));
    const name = `electron-v${version}-linux-${process.arch}.zip`;
    const sum = createHash('sha256').update(archive).digest('hex');
    writeFileSync(join(electron, 'checksums.json'), JSON.stringify({ [name]: sum }));

    const setup = { electron, cutShort: false };
    const mirror = createServer((_request, response) => {
      response.writeHead(200, { 'content-length': archive.length });
      if (setup.cutShort) response.write(archive.subarray(0, 20), () => response.destroy());
      else response.end(archive);
    });
    const env = {
      // Only Node and a package list with everything on it: no fallback, and no apt-get.
      PATH: join(home, 'bin'),
      XDG_CACHE_HOME: join(home, 'cache'),
      ELECTRON_MIRROR: `http://127.0.0.1:${await listening(mirror)}/`,
    };
    mkdirSync(env.PATH);
    symlinkSync(output('which', ['dpkg-query']), join(env.PATH, 'dpkg-query'));
    const lookUp = (changes = {}) =>
      start(process.execPath, [join(home, 'build/setup/print-runtime.js')], {
        env: { ...env, ...changes },
      }).done;
    await use(Object.assign(setup, { lookUp }));
    mirror.close();
  },
});

test('the runtime is kept with the user, and a half-unpacked one is passed over', async ({
  setup,
  home,
}) => {
  mkdirSync(join(setup.electron, 'dist'));
  writeFileSync(join(setup.electron, 'dist/electron'), 'half');
  const executable = (await setup.lookUp()).stdout.trim();
  expect(dirname(dirname(executable))).toBe(join(home, 'cache/sidemind'));
  expect(readFileSync(executable, 'utf8')).toBe('program');
});

test('a download that is cut short says so, and leaves nothing', async ({ setup, home }) => {
  setup.cutShort = true;
  expect(await setup.lookUp()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('the connection was cut short'),
  });
  expect(readdirSync(join(home, 'cache/sidemind'))).toEqual([]);
});

test('a cache that cannot be written is the cause given, not the network', async ({
  setup,
  home,
}) => {
  const { stderr } = await setup.lookUp({ XDG_CACHE_HOME: join(home, 'package.json') });
  expect(stderr).toMatch(/download failed: ENOTDIR.*package\.json/);
});

test('the download goes through the proxy', async ({ setup }) => {
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    const mirror = connect(url.split(':')[1], '127.0.0.1').on('error', () => {});
    client
      .on('error', () => {})
      .pipe(mirror)
      .pipe(client);
  });
  const address = `http://127.0.0.1:${await listening(proxy)}`;
  expect((await setup.lookUp({ HTTPS_PROXY: address, HTTP_PROXY: address })).code).toBe(0);
  expect(tunnels).toHaveLength(1);
  proxy.close();
});

test('an installed command names missing packages, and never runs apt-get', async ({
  setup,
  home,
}) => {
  const bin = join(home, 'bare');
  mkdirSync(bin);
  writeFileSync(join(bin, 'dpkg-query'), '#!/bin/sh\n', { mode: 0o755 });
  writeFileSync(join(bin, 'apt-get'), `#!/bin/sh\n: >${home}/ran\n`, { mode: 0o755 });
  expect((await setup.lookUp({ PATH: bin })).stderr).toContain(
    'sudo apt-get install -y libgtk-3-0',
  );
  expect(existsSync(join(home, 'ran'))).toBe(false);
});

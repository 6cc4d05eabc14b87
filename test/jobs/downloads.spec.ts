// Real browsers, with their own networking off, fetching slowly from this machine.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ROOT_FLAGS, start, stop } from '../support/processes.ts';
import { expect, test } from './fixtures.ts';

const FIREFOX_PREFERENCES = {
  'network.proxy.type': 1,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
};

/** Whatever a browser still asks of the world goes to our own server, as its proxy, and is refused. */
const BROWSERS = {
  Chromium: (profile, port) => [
    'chromium',
    ...ROOT_FLAGS,
    `--user-data-dir=${profile}`,
    `--proxy-server=127.0.0.1:${port}`,
    ...'--no-first-run --disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync --password-store=basic'.split(
      ' ',
    ),
  ],
  Firefox(profile, port) {
    const proxies = ['http', 'ssl'].flatMap((kind) => [
      [`network.proxy.${kind}`, '127.0.0.1'],
      [`network.proxy.${kind}_port`, port],
    ]);
    const lines = [...Object.entries(FIREFOX_PREFERENCES), ...proxies].map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
    );
    writeFileSync(join(profile, 'user.js'), lines.join(''));
    return ['firefox-esr', '--headless', '--no-remote', '--profile', profile];
  },
};

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  for (const ending of ['finished', 'interrupted']) {
    test(`a download by ${name} shows its size and rate, and ends as ${ending}`, async ({
      launch,
      env,
      home,
      jobs,
    }) => {
      const own = { HOME: home, XDG_CONFIG_HOME: join(home, '.config') };
      for (const folder of ['Downloads', 'profile', '.config']) mkdirSync(join(home, folder));
      writeFileSync(join(home, '.config/user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
      const game = await launch(own);
      await game.flip('Follow downloads');

      let end;
      const server = createServer(({ url }, response) => {
        if (url !== '/film.bin' || end) return void response.writeHead(404).end();
        let left = 1e8;
        response.writeHead(200, {
          'content-length': left,
          'content-disposition': 'attachment',
          'content-type': 'application/octet-stream',
        });
        const drip = setInterval(() => ((left -= 5e4), response.write(Buffer.alloc(5e4, 1))), 100);
        response.on('close', () => clearInterval(drip));
        end = () => (
          clearInterval(drip),
          ending === 'finished' ? response.end(Buffer.alloc(left, 1)) : response.destroy()
        );
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const { port } = server.address();
      const [program, ...args] = commandFor(join(home, 'profile'), port);
      const browser = start(program, [...args, `http://127.0.0.1:${port}/film.bin`], {
        env: { ...env, ...own },
        stdio: 'ignore',
      });
      try {
        await expect(game.page.locator('status-strip')).toContainText(/1\.\d MB, \d{3} kB\/s/, {
          timeout: 60_000,
        });
        end();
        await expect
          .poll(jobs, { timeout: 40_000 })
          .toMatchObject([
            ending === 'finished'
              ? { label: 'film.bin', state: ending, bytes: 1e8 }
              : { state: ending },
          ]);
      } finally {
        await stop(browser);
        server.close().closeAllConnections();
      }
    });
  }
}

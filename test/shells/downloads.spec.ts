// Real browsers, with their own networking off, fetching slowly from this machine.
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { strip } from '../support/jobs.ts';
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
    '--no-first-run',
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--password-store=basic',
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

const FILE_BYTES = 100_000_000;
const BYTES_PER_TICK = 50_000;

/** Serves /film.bin once, at about 500 kB a second, until it is told how to end. */
function slowServer() {
  let download;
  let timer;
  let bytesLeft = FILE_BYTES;
  const server = createServer(({ url }, response) => {
    if (url !== '/film.bin' || download) {
      response.writeHead(404).end();
      return;
    }
    download = response;
    response.writeHead(200, {
      'content-length': FILE_BYTES,
      'content-disposition': 'attachment',
      'content-type': 'application/octet-stream',
    });
    timer = setInterval(() => {
      bytesLeft -= BYTES_PER_TICK;
      response.write(Buffer.alloc(BYTES_PER_TICK, 1));
    }, 100);
    response.on('close', () => clearInterval(timer));
  });
  return {
    server,
    finish() {
      clearInterval(timer);
      download.end(Buffer.alloc(bytesLeft, 1));
    },
    cutShort() {
      clearInterval(timer);
      download.destroy();
    },
  };
}

/** A partial file that is left behind counts as given up only after two minutes. */
function skipAMinute() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 60_000;
}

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

      const { server, finish, cutShort } = slowServer();
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const { port } = server.address();
      const [program, ...args] = commandFor(join(home, 'profile'), port);
      const browser = start(program, [...args, `http://127.0.0.1:${port}/film.bin`], {
        env: { ...env, ...own },
        stdio: 'ignore',
      });
      try {
        await expect(strip(game)).toContainText(/\d MB, \d{3} kB\/s/, { timeout: 60_000 });
        if (ending === 'finished') finish();
        else cutShort();
        const jobsLater = async () => {
          if (ending === 'interrupted') await game.app.evaluate(skipAMinute);
          return jobs();
        };
        await expect
          .poll(jobsLater, { timeout: 40_000 })
          .toMatchObject([
            ending === 'finished'
              ? { label: 'film.bin', state: ending, bytes: FILE_BYTES }
              : { state: ending },
          ]);
      } finally {
        await stop(browser);
        server.close().closeAllConnections();
      }
    });
  }
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '../../support/fixtures.ts';

test('the page is sandboxed and is refused everything else', async ({ game }) => {
  const { app, page } = game;
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });

  const attempts = await page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.injected = true' }),
    );
    return {
      node: typeof require + typeof process,
      inlineScript: Boolean(window.injected),
      fetched: await fetch('index.html').then(
        () => true,
        () => false,
      ),
      opened: window.open('sidemind://app/index.html'),
      permission: await Notification.requestPermission(),
    };
  });
  expect(attempts).toEqual({
    node: 'undefinedundefined',
    inlineScript: false,
    fetched: false,
    opened: null,
    permission: 'denied',
  });

  const prevented = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const attempt = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
    void webContents.executeJavaScript('location.href = "sidemind://app/other.html"');
    return attempt;
  });
  expect(prevented).toBe(true);

  const statuses = await app.evaluate(({ net }) =>
    Promise.all(
      ['index.html', '..%2fmain.cjs', 'assets/..%2f..%2fx.js'].map(
        async (path) => (await net.fetch(`sidemind://app/${path}`)).status,
      ),
    ),
  );
  expect(statuses).toEqual([200, 404, 404]);
});

test('messages of the wrong shape or from the wrong sender are ignored', async ({ game }) => {
  await game.play('ABBC');
  const malformed = [
    null,
    { type: 'type' },
    { type: 'select', position: -1 },
    { type: 'give-up', extra: 1 },
  ];
  for (const intent of malformed) await game.send(intent);
  await game.app.evaluate(({ ipcMain }) =>
    ipcMain.emit('intent', { sender: {}, senderFrame: null }, { type: 'give-up' }),
  );
  await game.page.keyboard.type('a');
  await game.expectEntry('A[_]__');
  await expect
    .poll(() => game.errors.join('').match(/Ignored a message/g)?.length)
    .toBe(malformed.length);
  game.errors.length = 0;
});

/** The network's events in a log that Chromium is still writing: each is a whole line. */
function networkEvents(file) {
  const [head, ...lines] = readFileSync(file, 'utf8').split('\n');
  const { constants } = JSON.parse(head.replace(/,$/, '}'));
  const names = new Map(
    Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]),
  );
  const network =
    /URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|DNS_TRANSACTION|TCP_CONNECT|UDP_CONNECT|QUIC_SESSION$|PAC_FILE/;
  return lines
    .slice(0, -1)
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line.replace(/,$/, '')))
    .map(({ type, params }) => ({ name: names.get(type), url: params?.url }))
    .filter(({ name }) => network.test(name));
}

test('a first start and a full game make no network request', async ({ launch, home }) => {
  const file = join(home, 'net-log.json');
  const game = await launch({}, [`--log-net-log=${file}`]);
  await game.play('ABBC');
  await game.guess('ABCD', 'ABBC');
  await game.menu('Game', 'Sharing', 'Play game ID…');
  await game.page.getByRole('textbox').pressSequentially('mispelt wrds ');

  // Chromium writes events in batches, and can lose the last at exit. A request of our own
  // pushes them out, and must then be the first in the log.
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  await game.app
    .evaluate(({ net }, address) => net.fetch(address).then(() => {}), url)
    .finally(() => server.close());
  await expect.poll(() => networkEvents(file)[0]).toEqual({ name: 'REQUEST_ALIVE', url });
});

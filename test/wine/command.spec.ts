import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build } from 'vite';
import { root } from '../../build/setup/shell.js';
import { until } from '../support/processes.ts';
import { NODE, test } from './windows.ts';

const RUN = ['run', '--after', '600'];

test('results, refusals and exit statuses are as on Linux', async ({ windows: { cli } }) => {
  expect(await cli('score', 'ABBC', 'ABCD')).toMatchObject({
    code: 0,
    stdout: '2 black, 1 white\n',
  });
  expect((await cli('solve', 'AABC=2/0')).stdout).toContain('105 codes left');
  for (const [args, code] of [
    [['score', 'ABBC'], 2],
    [['jump'], 1],
    [['quit'], 0],
  ]) {
    expect((await cli(...args)).code).toBe(code);
  }
});

test('the history is imported and exported by Windows paths', async ({
  windows: { cli, home },
}) => {
  cpSync(join(root, 'test/fixtures/v1/export.json'), join(home, 'old games/é.json'));
  expect((await cli('import', 'old games\\é.json')).stdout).toBe('Imported 4 games.\n');
  expect((await cli('export', '.\\old games\\again.json')).code).toBe(0);
  expect((await cli('import', 'old games/again.json')).stdout).toContain('4 already here');
  expect((await cli('export', 'ZOË’S DATA\\History.jsonl')).stderr).toContain('own files');
});

test('run passes arguments and statuses, also of a .cmd file', async ({
  windows: { cli, node, home },
}) => {
  const args = ['a b', '', '"q', 'x&y', 'é'];
  const echoed = await cli(...RUN, NODE, '-p', 'JSON.stringify(process.argv.slice(1))', ...args);
  expect(JSON.parse(echoed.stdout)).toEqual(args);
  writeFileSync(join(home, 'job.cmd'), '@exit /b 5\r\n');
  expect((await cli(...RUN, 'job')).code).toBe(5);

  // Wine's cmd.exe exits 9009 for a missing program, which Linux cuts to 49. Windows' exits 1.
  const ofCmd = await node('-p', 'child_process.spawnSync("cmd", ["/c", "no-such"]).status').done;
  expect(ofCmd.stdout.trim()).toBe('9009');
  expect((await cli(...RUN, 'no-such')).code).toBe(9009 % 256);
});

test('calls and jobs reach the app’s listener over a named pipe', async ({
  windows: { cli, node, home },
}) => {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'listener.ts'),
      outDir: home,
      emptyOutDir: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'listener.cjs' } },
    },
  });
  const listener = node('listener.cjs');
  const heard = () => listener.read().stdout;
  await until(() => heard().includes('pipe\\sidemind-'));
  expect((await cli('jump')).code).toBe(0);
  // There is no Electron here for the second instance, and the command succeeds all the same.
  expect(await cli()).toMatchObject({ code: 0, stderr: '' });
  await cli('run', '--name', 'build', NODE, '-e', 'process.exit(300)');
  await expect.poll(heard).toMatch(/"jump".*"label":"build".*"exitCode":300/s);

  const watched = node(
    '-e',
    'console.log(process.pid); fs.watch(".", () => fs.existsSync("stop") && process.exit())',
  );
  const watcher = cli('watch', (await until(() => watched.read().stdout)).trim());
  // Wine's `tasklist` may name no process.
  await expect.poll(heard).toMatch(/"label":"(node|command …)/);
  writeFileSync(join(home, 'stop'), '');
  expect((await watcher).code).toBe(0);
  await expect.poll(heard).toContain('"finished"');
  await cli('quit');
  expect((await listener.done).code).toBe(0);
});

test('init gives PowerShell an ASCII line, and Git Bash its own hook', async ({
  windows: { node, home },
}) => {
  cpSync(join(root, 'dist'), join(home, 'Zoë/dist'), { recursive: true });
  const init = (variables, ...args) => {
    const script = `Object.assign(process.env, ${JSON.stringify(variables)}); require('./Zoë/dist/cli.cjs')`;
    return node('-e', script, 'sidemind', 'init', ...args).done;
  };
  expect((await init({})).stdout).toMatch(/^\$global:__sidemind_command[\n -~]+$/);
  expect((await init({ MSYSTEM: 'MINGW64', HOME: '.' }, '--install')).code).toBe(0);
  expect(readFileSync(join(home, '.bashrc'), 'utf8')).toMatch(
    /Z:\/\S+\/Zoë\/dist\/hooks\/hook.bash/,
  );
});

// The lines that docs/installing.md gives, on each npm in use.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { expect, test } from '../support/fixtures.ts';
import { output, start } from '../support/processes.ts';

const manual = readFileSync(join(root, 'docs/installing.md'), 'utf8');
const [FROM_GIT, FROM_FILE] = manual.match(/^(?:npm pack\n)?npm install -g .*$/gm);

/** npm 12 needs a newer Node than Sidemind does. */
function toolsFor(npm, folder, options) {
  output('npm', ['install', '--prefix', join(folder, 'npm'), `npm@${npm}`], options);
  const bins = [join(folder, 'npm/node_modules/.bin')];
  if (npm < 12 || parseInt(process.versions.node) >= 24) return bins;
  output(
    'micromamba',
    ['create', '-y', '-p', join(folder, 'node'), '-c', 'conda-forge', 'nodejs=24'],
    options,
  );
  return [...bins, join(folder, 'node/bin')];
}

// Each has a clone and a prefix of its own.
test.describe.configure({ mode: 'parallel' });

for (const [npm, line] of [
  [10, FROM_GIT],
  [12, FROM_GIT],
  [12, FROM_FILE],
]) {
  test(`on npm ${npm}, ${line.replace('\n', '; ')} gives a command that opens the game`, async ({
    desktop,
    env,
    home,
  }) => {
    // As typed in a terminal, not from inside `npm run`.
    const typed = Object.fromEntries(
      Object.entries(env).filter(([key]) => !key.startsWith('npm_')),
    );
    // npm does use the network, and may need these certificates for it.
    typed.NODE_EXTRA_CA_CERTS = process.env.NODE_EXTRA_CA_CERTS;
    const PATH = [...toolsFor(npm, home, { env: typed }), env.PATH].join(delimiter);
    const clone = join(home, 'clone');
    output('git', ['clone', '--quiet', root, clone]);
    const terminal = {
      cwd: clone,
      env: { ...typed, PATH, npm_config_prefix: join(home, 'global') },
    };
    expect(parseInt(output('npm', ['--version'], terminal))).toBe(npm);
    output('bash', ['-c', line], terminal);
    const command = start(join(home, 'global/bin/sidemind'), [], { ...terminal, cwd: '/' });
    expect((await command.done).code).toBe(0);
    const job = ['run', 'sh', '-c', 'kill -40 $$'];
    expect((await start(join(home, 'global/bin/sidemind'), job, terminal).done).code).toBe(168);
    expect(desktop.box(await desktop.window())).toMatchObject({ width: 256, height: 540 });
  });
}

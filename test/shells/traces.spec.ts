// The hook leaves no trace in the shell, nor in the other hooks that share it.
import { mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../build/setup/shell.js';
import { output, until } from '../support/processes.ts';
import { expect, followerOf, holdIn, receiptsOf, settled, test, watchersOf } from './fixtures.ts';

const variables = { SIDEMIND_AFTER: '600' };
const RELOAD = {
  bash: 'reload() { exec bash; }',
  zsh: "alias reload='exec zsh -d'",
  fish: 'function reload; exec fish; end',
};

for (const name of ['bash', 'zsh', 'fish']) {
  test(`${name}: it holds no folder or lock, and survives a file limit and exec`, async ({
    terminal,
    remembered,
  }) => {
    const shell = await terminal(name, {
      variables,
      before: RELOAD[name],
    });
    const release = holdIn(shell);
    if (name !== 'fish') await shell.run('exec 9>low {high}>high');
    await settled(shell);
    shell.type('./hold');
    const watcher = await until(() =>
      watchersOf(shell).find(({ name: program }) => program === 'sleep'),
    );
    expect(readlinkSync(`/proc/${watcher.parent}/cwd`)).toBe('/');
    const { pid } = await followerOf(shell);
    const held = readdirSync(`/proc/${pid}/fd`).map((fd) =>
      output('readlink', ['-m', `/proc/${pid}/fd/${fd}`]),
    );
    expect(held.filter((file) => /\/(low|high)$/.test(file))).toEqual([]);
    release(1);
    await settled(shell);

    await shell.run('reload');
    await settled(shell);

    // fish would be killed by writing its own history.
    if (name === 'fish') await shell.run("set fish_history ''");
    await shell.run('ulimit -S -f 0');
    shell.type('./hold');
    await followerOf(shell);
    release(0);
    await settled(shell);
    expect(remembered()).toMatchObject([{ runsMs: [expect.any(Number)] }]);
  });
}

test('bash: each line of a pasted block is a command of its own', async ({
  terminal,
  jobs,
  cli,
}) => {
  await cli();
  const shell = await terminal('bash', { before: 'HISTCONTROL=ignorespace' });
  const release = holdIn(shell);
  shell.paste('cd .\n./hold\n sleep 1.5\n./hold again');
  shell.press('Enter');
  await expect.poll(jobs).toMatchObject([{ label: 'hold', state: 'running' }]);
  release(3);
  await expect.poll(jobs).toMatchObject([
    { label: 'hold …', state: 'running' },
    { label: 'hold', exitCode: 3 },
  ]);
  release(0);
  await settled(shell);
});

/** Hooks that take the first command after their own last step for the user's. */
const NEIGHBOURS = {
  'a DEBUG trap armed by the last step': `
    before() { [[ $armed ]] || return 0; armed=; echo "start: $BASH_COMMAND"; }
    after() { echo "end: $? \${PIPESTATUS[*]}"; }
    PROMPT_COMMAND=$'after\\n'\${PROMPT_COMMAND:+$PROMPT_COMMAND$'\\n'}'armed=1'
    trap before DEBUG`,
  'a DEBUG trap that wraps the prompt command': `
    inner=$PROMPT_COMMAND
    around() { echo "end: $?"; eval "$inner"; armed=1; }
    PROMPT_COMMAND=around
    trap '[[ $armed && $BASH_COMMAND != around ]] && armed= && echo "start: $BASH_COMMAND"' DEBUG`,
  'starship and direnv': `
    eval "$(starship init bash)"
    eval "$(direnv hook bash)"`,
};
const STARSHIP = `format = "$status ready> "
add_newline = false
[status]
disabled = false
pipestatus = true
format = "status $status"`;

for (const [neighbour, lines] of Object.entries(NEIGHBOURS)) {
  test(`bash: ${neighbour}, before or after it, behaves as without it`, async ({
    terminal,
    home,
  }) => {
    const STARSHIP_CONFIG = join(home, 'starship.toml');
    writeFileSync(STARSHIP_CONFIG, STARSHIP);
    const screens = [];
    for (const options of [{ before: lines, hook: false }, { before: lines }, { after: lines }]) {
      const shell = await terminal('bash', {
        ...options,
        variables: { ...variables, STARSHIP_CONFIG, DIRENV_LOG_FORMAT: '' },
      });
      mkdirSync(join(shell.folder, 'project'));
      writeFileSync(join(shell.folder, 'project/.envrc'), 'export PLACE=project');
      for (const line of [
        'echo one',
        '',
        'false | true | (exit 3)',
        'direnv allow project',
        'cd project',
        'echo "[$PLACE]"',
      ]) {
        await shell.run(line);
      }
      screens.push(shell.screen());
      if (options.hook === false) continue;
      shell.type('read -r');
      await until(() => receiptsOf(shell).length > 0);
      shell.press('Enter');
      await settled(shell);
    }
    expect(screens[0]).toMatch(/start: echo one|\[project\]/);
    expect(screens).toEqual([screens[0], screens[0], screens[0]]);
  });
}

const EXPORTS = `export PS0='[go]' PROMPT_COMMAND='echo "last: $? \${PIPESTATUS[*]}"'`;

for (const side of ['before', 'after']) {
  test(`bash: variables that are exported ${side} it reach a child shell as without it`, async ({
    terminal,
    jobs,
    cli,
  }) => {
    await cli();
    const bare = await terminal('bash', { before: EXPORTS, hook: false });
    const hooked = await terminal('bash', { [side]: EXPORTS });
    for (const shell of [bare, hooked]) {
      const child = "PS1='ready> ' bash --norc -u";
      for (const line of ['false | true', child, 'true | (exit 3)', '', 'exit'])
        await shell.run(line);
    }
    expect(bare.screen()).toContain('[go]last: 3\n');
    expect(hooked.screen()).toBe(bare.screen());

    const release = holdIn(hooked);
    hooked.type('./hold | cat');
    await expect.poll(jobs).toMatchObject([{ state: 'running' }]);
    release(4);
    await expect.poll(jobs).toMatchObject([{ state: 'failed', exitCode: 4 }]);
  });
}

test('the check knows a hook that works, even after Node has moved, and says why one does not', async ({
  terminal,
  remembered,
}) => {
  const module = join(root, 'electron/hook/check.ts');
  const script = `import('${module}').then((m) => console.log('found', m.hookProblem()))`;
  const check = `${process.execPath} --import ${import.meta.resolve('tsx')} -e "${script}"`;
  const found = async (shell) => {
    await shell.run(check);
    return shell
      .screen()
      .match(/^found .*/gm)
      .at(-1);
  };
  expect(await found(await terminal('bash', { hook: false }))).toBe('found not-loaded');
  const shell = await terminal('bash', { variables, after: '__sidemind_watch[2]=/moved/node' });
  await shell.run('sleep 1.5');
  await settled(shell);
  expect(remembered()).toHaveLength(1);
  expect(await found(shell)).toBe('found none');
  await shell.run('PATH=/nowhere');
  expect(await found(shell)).toBe('found no-node');
  await shell.run('PATH=$PATH:' + process.env.PATH + '; set +o history');
  expect(await found(shell)).toBe('found history-off');
});

test('under Git Bash the follower is given the Windows process ID, with no display set', async ({
  home,
}) => {
  // Only Git Bash has /proc/PID/winpid, so the watcher is given another folder to read it from.
  const watch = readFileSync(join(root, 'electron/hook/scripts/watch.sh'), 'utf8').replaceAll(
    '/proc/',
    `${home}/`,
  );
  mkdirSync(join(home, String(process.pid)));
  writeFileSync(join(home, `${process.pid}/winpid`), '4242\n');
  const env = {
    PATH: process.env.PATH,
    SIDEMIND_TEXT: 'make',
    SIDEMIND_SHELL: String(process.pid),
    SIDEMIND_RECEIPT: join(home, 'shells/receipt'),
    SIDEMIND_AFTER: '0',
  };
  output('sh', ['-c', watch, 'watch', 'sh', '-c', `echo $SIDEMIND_SHELL >${home}/given`], { env });
  expect(await until(() => readFileSync(join(home, 'given'), 'utf8'))).toBe('4242\n');
});

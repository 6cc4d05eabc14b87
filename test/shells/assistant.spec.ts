// The real Gemini CLI, with the settings of docs/assistants.md.
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { GEMINI } from '../../build/setup/gemini.js';
import { descendantsOf } from '../../electron/system/processes/tree.ts';
import { documentedSettings } from '../support/assistant-settings.ts';
import { CLI } from '../support/processes.ts';
import { expect, test as base } from './fixtures.ts';
import { startModel } from './stand-in-model.ts';

const OFFLINE = {
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
  tools: { useRipgrep: false },
  model: { name: 'gemini-2.5-flash' },
};
const TOUCH = { functionCall: { name: 'run_shell_command', args: { command: 'touch made' } } };

const test = base.extend({
  /** Starts Gemini CLI in a new terminal, always in the same folder, and gives it a prompt. */
  async gemini({ terminal, home, env }, use) {
    const project = join(home, 'project');
    const bin = join(home, 'bin');
    for (const folder of [project, bin]) mkdirSync(folder);
    symlinkSync(join(dirname(CLI), 'sidemind'), join(bin, 'sidemind'));
    const models = [];
    await use(async () => {
      const model = await startModel();
      models.push(model);
      const shell = await terminal('bash', { hook: false });
      mkdirSync(join(shell.folder, '.gemini'));
      const settings = { ...OFFLINE, ...documentedSettings('Gemini CLI') };
      writeFileSync(join(shell.folder, '.gemini/settings.json'), JSON.stringify(settings));
      // It gets no other variables, so it finds no account and does not take itself to be in CI.
      const kept = [
        'HOME',
        'TERM',
        'LANG',
        'TMPDIR',
        'XDG_RUNTIME_DIR',
        'XDG_STATE_HOME',
        'SIDEMIND_HOME',
      ];
      const script = [
        `cd '${project}' && exec env -i`,
        ...kept.map((name) => `\${${name}:+${name}="$${name}"}`),
        `PATH='${bin}:${env.PATH}' GEMINI_API_KEY=none GOOGLE_GEMINI_BASE_URL=${model.url}`,
        `'${GEMINI}' --prompt-interactive hello`,
      ];
      writeFileSync(join(shell.folder, 'assist'), script.join(' '));
      shell.type('sh assist');
      return { ...shell, model, project };
    });
    for (const model of models) model.stop();
  },
});

test('two Gemini CLIs in one folder are two jobs, which ask, pass and end with them', async ({
  gemini,
  cli,
  jobs,
  remembered,
}) => {
  const states = async () =>
    (await jobs()).map(({ state, asking }) => (asking ? 'asking' : state)).sort();
  const [first, second] = await Promise.all([gemini(), gemini(), cli()]);
  const [request] = await Promise.all([first.model.nextRequest(), second.model.nextRequest()]);
  const running = { label: 'Gemini', folder: first.project, state: 'running' };
  await expect.poll(jobs).toMatchObject([running, running]);

  await test.step('a request for permission needs the player until the tool has run', async () => {
    request.answer(TOUCH);
    await expect.poll(states).toEqual(['asking', 'running']);
    await expect.poll(first.screen).toContain('Allow once');
    first.press('Enter');
    const afterTool = await first.model.nextRequest();
    expect(existsSync(join(first.project, 'made'))).toBe(true);
    expect(afterTool.body).not.toContain('</hook_context>');
    await expect.poll(states).toEqual(['running', 'running']);
    afterTool.answer({ text: 'It is made.' });
    await expect.poll(states).toEqual(['passed', 'running']);
    await expect.poll(remembered).toMatchObject([{ runsMs: [expect.any(Number)] }]);
  });

  await test.step('a killed assistant is lost', async () => {
    for (const { pid } of descendantsOf(second.pid).reverse()) process.kill(pid, 'SIGKILL');
    await expect.poll(states).toEqual(['lost', 'passed']);
  });

  const prompt = async (text, isTaken = first.model.hasRequest) => {
    first.paste(text);
    await expect.poll(first.screen).toContain(`> ${text}`);
    // Gemini takes an Enter that comes just after a paste for a part of it.
    const submit = async () => {
      if (await isTaken()) return true;
      first.press('Enter');
      return false;
    };
    await expect.poll(submit, { intervals: [700], timeout: 30_000 }).toBe(true);
  };
  await test.step('a cancelled turn gives way to the next, and ends with the session', async () => {
    await prompt('again');
    (await first.model.nextRequest()).answer(TOUCH);
    await expect.poll(states).toEqual(['asking', 'lost']);
    await expect.poll(first.screen).toContain('Allow once');
    first.press('Escape');
    await expect.poll(first.screen).toContain('Request cancelled');
    await prompt('once more');
    await first.model.nextRequest();
    await expect.poll(states).toEqual(['lost', 'running']);
    first.press('Escape');
    await expect.poll(first.screen).toMatch(/once more.*Request cancelled/s);
    await prompt('/quit', async () => !(await states()).includes('running'));
    await expect.poll(states).toEqual(['interrupted', 'lost']);
  });
});

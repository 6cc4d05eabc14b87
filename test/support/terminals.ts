// Real terminals with a job in each, for the tests of going back to one.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Terminals } from '../../electron/jobs/terminals.ts';
import { terminalAddressOf } from '../../electron/link/terminal-address.ts';
import { environmentOf } from '../../electron/system/processes/linux.ts';
import { start, stop, until } from './processes.ts';

export const terminalFixtures = {
  /** It finds the desktop through this process's variables. */
  async terminals({ desktop }, use) {
    const own = process.env;
    process.env = { ...desktop.env };
    await use(new Terminals());
    process.env = own;
  },

  /** Runs a program, and ends it after the test. */
  async program({ env, home }, use) {
    const started = [];
    await use((command, ...args) => {
      started.push(start(command, args, { env: { ...env, HOME: home }, stdio: 'ignore' }));
    });
    for (const each of started) await stop(each);
  },

  /** A script for a terminal to run, which keeps what is typed. */
  job: ({ home }, use) =>
    use((name) => {
      const path = join(home, name);
      writeFileSync(path, `#!/bin/sh\necho $$ >"$0.pid"\nexec cat >"$0.typed"\n`, { mode: 0o755 });
      const pid = () => until(() => Number(readFileSync(`${path}.pid`, 'utf8')));
      return {
        path,
        pid,
        typed: () => readFileSync(`${path}.typed`, 'utf8'),
        address: async () => terminalAddressOf(await pid(), environmentOf(await pid())),
      };
    }),
};

/** Goes to each job in turn, and types there. */
export async function visitEach(terminals, desktop, jobs) {
  const addresses = await Promise.all(jobs.map((job) => job.address()));
  for (const address of addresses) await expect.poll(() => terminals.canGoTo(address)).toBe(true);
  for (const [index, job] of jobs.entries()) {
    expect(await terminals.goTo(addresses[index])).toBe(true);
    const answers = await Promise.all(addresses.map((address) => terminals.hasKeyboard(address)));
    expect(answers).toEqual(jobs.map((other) => other === job));
    desktop.xdotool('key', index, 'Return');
    await expect.poll(job.typed).toBe(`${index}\n`);
  }
}

// Each shell with the hook, beside the same shell without it, on a pseudo-terminal.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { start } from '../support/processes.ts';
import { homeFor, SHELLS } from '../support/shell-tools.ts';
import { heading, median, row } from './report.ts';

const scratch = scratchFolder();
const base = { ...process.env, DISPLAY: ':4242', TERM: 'xterm', SHELL: '/bin/sh' };

/** The median time from Enter to the next prompt. With no commands, the time to the first prompt. */
async function timeShell(name, env, commands) {
  const started = performance.now();
  const shell = start('script', ['-qfec', SHELLS[name].command.join(' '), '/dev/null'], { env });
  // Output can still come once the shell has been killed, and the reply to it then fails.
  shell.stdin.on('error', () => {});
  let onOutput = () => {};
  shell.stdout.on('data', (chunk) => {
    // PowerShell asks the terminal where the cursor is.
    shell.stdin.write('\x1b[1;1R'.repeat(String(chunk).split('\x1b[6n').length - 1));
    onOutput();
  });
  const see = (pattern, from) =>
    new Promise((resolve) => {
      onOutput = () => {
        if (pattern.test(shell.output.stdout.slice(from))) resolve(performance.now());
      };
    });
  const opening = (await see(/ready> /, 0)) - started;
  const times = [];
  while (times.length < commands) {
    await delay(100);
    const typed = performance.now();
    const prompt = see(/\n[^]*ready> /, shell.output.stdout.length);
    shell.stdin.write('true\r');
    times.push((await prompt) - typed);
  }
  // An interactive shell ignores SIGTERM, but not the loss of its terminal.
  shell.kill('SIGKILL');
  await shell.done;
  return commands ? median(times) : opening;
}

heading('The hook: milliseconds more than the bare shell (medians)');
for (const name of Object.keys(SHELLS)) {
  const homes = [true, false].map((hook) =>
    homeFor(name, join(scratch, `${name}-${hook}`), base, { hook }),
  );
  for (const [measure, rounds, commands, limit] of [
    ['a short command', 3, 20, 5],
    ['a new shell', 21, 0, 10],
  ]) {
    const times = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [i, env] of homes.entries()) times[i].push(await timeShell(name, env, commands));
    }
    const [hooked, bare] = times.map(median);
    row(
      `${name}, ${measure}`,
      `${hooked.toFixed(1)} - ${bare.toFixed(1)} = ${(hooked - bare).toFixed(1)} ms`,
      `under ${limit}`,
      hooked - bare < limit,
    );
  }
}
removeFolder(scratch);

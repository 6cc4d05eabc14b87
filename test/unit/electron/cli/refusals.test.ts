// Whatever the command is given, a refusal quotes at most a short, printable piece of it.
import { join } from 'node:path';
import { Command } from 'commander';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addAllCommands } from '../../../../electron/cli/all-commands.ts';
import { runProgram } from '../../../../electron/cli/program.ts';
import { causeOf } from '../../../../electron/system/errors.ts';
import { folder, sidemind } from './built-command.ts';

const LONG = 'x'.repeat(100_000);
const CONTROLS = '\x1b[2J\x1b]0;title\x07\r\u202e\u009b';
const BAD_TEXTS = [
  LONG,
  CONTROLS,
  `'$&${CONTROLS}'\n${LONG}`,
  '9'.repeat(100_000),
  `x${'\v'.repeat(100_000)}x`,
  `a${'\u0301'.repeat(900)}bcd`,
];

function expectShortAndPrintable(message, longest = 500) {
  expect(message).not.toBe('');
  expect(message.length, message.slice(0, 200)).toBeLessThan(longest);
  expect(message.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
}

describe('every command, option and argument', () => {
  const program = new Command().enablePositionalOptions();
  addAllCommands(program);

  beforeEach(() => {
    vi.stubEnv('SIDEMIND_HOME', folder);
    vi.stubEnv('DISPLAY', undefined);
    vi.stubEnv('WAYLAND_DISPLAY', undefined);
    // Each run would add a listener to the test's own output.
    vi.spyOn(process.stdout, 'on').mockReturnThis();
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    process.exitCode = undefined;
  });

  /** The message as it is made, before `warn` has had a chance to clean it. */
  async function refusalOf(args) {
    let message = '';
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => {
      message += text;
      return true;
    });
    await runProgram(args).catch((error) => {
      message += causeOf(error);
    });
    return message;
  }

  /** Arguments that are fine, so that a bad option is reached. */
  const GOOD_ARGUMENTS = { challenge: ['ABCD'], score: ['ABCD', 'ABCD'], watch: ['0'] };
  /** These take any text, or would act on it. The tests of the built command cover them. */
  const TAKES_ANY_ARGUMENT = ['run', 'begin', 'ask', 'end', 'start-for-wait', 'export', 'ignore'];

  test.for(program.commands.map((command) => [command.name(), command] as const))(
    '%s',
    async ([name, command]) => {
      const good = GOOD_ARGUMENTS[name] ?? [];
      for (const bad of BAD_TEXTS) {
        const lines = [[`--${bad}`], [`-z${bad}`], [`--nothing=${bad}`]].map((option) => [
          ...option,
          ...good,
        ]);
        if (!TAKES_ANY_ARGUMENT.includes(name))
          lines.push([bad], [bad, bad], [...good, bad], [`${bad}=${bad}`]);
        for (const option of command.options.filter((each) => each.required)) {
          lines.push([option.long!, bad, ...good], [`${option.long}=${bad}`, ...good]);
        }
        for (const line of lines) {
          expectShortAndPrintable(await refusalOf([name, ...line]));
        }
      }
    },
  );

  test('an unknown command or option of the program itself', async () => {
    for (const bad of BAD_TEXTS) {
      for (const line of [[bad], [`--${bad}`], [`-z${bad}`], ['--', bad]]) {
        expectShortAndPrintable(await refusalOf(line));
      }
    }
  });

  test('a board that is real but has no daily game', async () => {
    const refusal = await refusalOf(['daily', `5x8${'\v'.repeat(100_000)}`]);
    expect(refusal).toBe('Only the presets have a daily game, and 5x8 is not one.');
  });

  test('a short mistake is still quoted whole, with its suggestion', async () => {
    expect(await refusalOf(['solve', '--jsno'])).toBe(
      "sidemind: unknown option '--jsno'\n(Did you mean --json?)\n",
    );
  });
});

// Windows cannot pass on an argument or a variable this long.
describe.skipIf(process.platform === 'win32')('the built command', () => {
  const bad = `${CONTROLS}${LONG}`;

  test.for([
    ['a command that is not found', ['run', CONTROLS], 127],
    ['a command whose name is too long', ['run', `./${bad}`], 127],
    ['a line that needs a shell', ['run', 'a | b', bad], 127],
    ['a variable before the command', ['run', 'A=1', bad], 127],
    ['codes in other symbols', ['score', `1122${'\v'.repeat(100_000)}`, '1234'], 2],
    ['a file to export to', ['export', bad], 1],
  ] as const)('%s', ([, args, status]) => {
    const result = sidemind(args);
    expect(result.status).toBe(status);
    expectShortAndPrintable(result.stderr);
  });

  test.for([
    ['HOME', ['init', 'bash', '--install']],
    ['ZDOTDIR', ['init', 'zsh', '--remove']],
    ['XDG_CONFIG_HOME', ['init', 'fish', '--install']],
    ['SHELL', ['init']],
    ['SIDEMIND_HOME', ['stats']],
    ['SIDEMIND_HOME', ['export', 'out.json']],
    ['SIDEMIND_HOME', ['jump']],
    ['SIDEMIND_RECEIPT', ['follow']],
  ] as const)('the variable %s in %j', ([variable, args]) => {
    const { stdout, stderr } = sidemind(args, {
      SIDEMIND_SHELL: String(process.pid),
      [variable]: join(folder, bad),
    });
    expectShortAndPrintable(stdout + stderr, 1200);
  });

  test('advice for a short line can still be copied', () => {
    expect(sidemind(['run', 'a | b']).stderr).toContain("sidemind run sh -c 'a | b'\n");
    expect(sidemind(['score', '1122', '1234']).stderr).toContain(
      'sidemind score --symbols 123456 1122 1234\n',
    );
  });
});

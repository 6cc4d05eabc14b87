// How the hook's follower tells a wait from what is none, on each system.
import { describe, expect, test } from 'vitest';
import { foregroundOf, judgeForeground } from '../../../../electron/follow/foreground.ts';
import { parsePs, parseWindowsProcesses } from '../../../../electron/system/processes/elsewhere.ts';

const AROUND = {
  isIgnored: () => false,
  hasTerminalInput: () => true,
  isRaw: false,
};

/** Each row is an ID, a parent, a group, a state and a command. The shell is 10, and group 20 has the keys. */
function onMac(...rows) {
  const lines = ['10 1 10 Ss -zsh', ...rows].map((row) =>
    row.replace(/^(\d+ \d+ \d+) (\S+)/, '  $1   20 $2  ttys001 '),
  );
  return foregroundOf(10, parsePs(`${lines.join('\n')}\n`));
}

describe('the foreground', () => {
  test('on macOS it leaves out stopped, background and dead processes', () => {
    const foreground = onMac(
      '15 10 15 T vim a',
      '16 10 16 S emacs',
      '20 10 20 S+ make all',
      '21 20 20 Z+ (cc)',
    );
    expect(foreground.processes.map(({ pid }) => pid)).toEqual([20]);
    expect(foreground.shell?.terminal).toBe('/dev/ttys001');
    expect(judgeForeground(foreground, AROUND)).toBe('wait');
  });

  test.for([
    ['never', ['20 10 20 S+ git commit', '21 20 20 S+ vim MESSAGE'], {}],
    [
      'never',
      ['20 10 20 S+ make', '21 10 20 S+ less'],
      { isRaw: true, hasTerminalInput: () => false },
    ],
    ['never', ['19 10 19 S -zsh', '20 19 20 S+ make'], {}],
    ['wait', ['20 10 20 S+ -zsh', '21 20 20 S+ make'], {}],
    ['wait', ['20 10 20 S+ make', '21 20 20 S+ tail -f log', '22 20 20 S+ cc a.c'], {}],
    ['wait', ['20 10 20 S+ sh ./convert', '21 20 20 S+ ffmpeg -i a.mov a.mp4'], {}],
    ['unknown', ['20 10 20 S+ psql mydb'], { hasTerminalInput: () => false }],
    ['server', ['20 10 20 S+ sh ./go-on', '21 20 20 S+ npm start'], {}],
    ['never', ['20 10 20 S+ make'], { isIgnored: ([program]) => program === 'make' }],
  ])('case %# is %s', ([verdict, rows, around]) => {
    expect(judgeForeground(onMac(...rows), { ...AROUND, ...around })).toBe(verdict);
  });

  test('on Windows it finds the editor that git has opened, though the parents form a circle', () => {
    const rows = [
      [10, 30, 'pwsh.exe', null],
      [11, 10, 'conhost.exe', 'conhost.exe 0x4'],
      [20, 10, 'git.exe', String.raw`"C:\Program Files\Git\cmd\git.exe" commit`],
      [30, 20, 'vim.exe', 'vim.exe MESSAGE'],
    ].map(([ProcessId, ParentProcessId, Name, CommandLine]) => ({
      ProcessId,
      ParentProcessId,
      Name,
      CommandLine,
    }));
    const foreground = foregroundOf(10, parseWindowsProcesses(JSON.stringify(rows)));
    expect(foreground.leaders.map(({ args }) => args)).toEqual([
      [String.raw`C:\Program Files\Git\cmd\git.exe`, 'commit'],
    ]);
    expect(judgeForeground(foreground, AROUND)).toBe('never');
  });
});

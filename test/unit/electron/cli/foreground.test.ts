// How the hook's follower tells a wait from what is none, on each system.
import { describe, expect, test } from 'vitest';
import { foregroundOf, judgeForeground } from '../../../../electron/cli/jobs/foreground.ts';
import { isTyping, judge, withTerminal } from '../../../../electron/cli/jobs/judgement.ts';
import { timingOf } from '../../../../electron/cli/jobs/past.ts';
import { listenersInNetstat } from '../../../../electron/system/ports.ts';
import { parsePs, parseWindowsProcesses } from '../../../../electron/system/processes.ts';
import { parseModes } from '../../../../electron/system/terminal.ts';

const AROUND = {
  isIgnored: () => false,
  hasTerminalInput: () => true,
  isRaw: false,
  isServing: () => false,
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
    ['unknown', ['20 10 20 S+ sh ./go-on', '21 20 20 S+ npm start'], {}],
    ['server', ['20 10 20 S+ sh ./go-on', '21 20 20 S+ npm start'], { isServing: () => true }],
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

  test('on Windows a listener is known in any language', () => {
    const table =
      '  TCP    [::]:3000    [::]:0    ABHÖREN    20\r\n  TCP    10.0.0.2:50000   10.0.0.3:443   HERGESTELLT   21\r\n';
    expect(listenersInNetstat(table)).toEqual([20]);
  });
});

describe('behaviour', () => {
  const LINES = 'lflags: icanon isig iexten echo echoe -echok';
  const RAW = 'isig -icanon iexten -echo echoe';
  const PASSWORD = 'isig icanon iexten -echo echoe';
  /** One look a second. Each is the terminal's modes, and when it was last read. */
  const keysAfter = (...looks) =>
    looks.reduce(
      (keys, [modes, readAt], i) => withTerminal(keys, { ...parseModes(modes), readAt }, i * 1000),
      { noticedAtMs: [] },
    );
  const SIGNS = { verdict: 'unknown', isRelayed: false, isListening: false, usualMs: null };
  const raw = keysAfter([RAW, 0]);
  const quiet = keysAfter([LINES, 0]);
  const once = keysAfter([LINES, 0], [LINES, 1]);
  const twice = keysAfter([LINES, 0], [LINES, 1], [LINES, 2]);

  test.for([
    ['raw', { keys: raw }],
    ['raw', { keys: raw, usualMs: 2000 }],
    ['wait', { keys: raw, usualMs: 60_000 }],
    ['wait', { keys: raw, verdict: 'wait' }],
    ['wait', { keys: raw, isRelayed: true }],
    ['interactive', { keys: keysAfter([RAW, 0], [RAW, 1]) }],
    ['wait', { keys: once }],
    ['interactive', { keys: twice, usualMs: 60_000 }],
    ['wait', { keys: twice, verdict: 'wait' }],
    ['server', { keys: quiet, verdict: 'server' }],
    ['wait', { keys: quiet, verdict: 'server', usualMs: 2000 }],
    ['listening', { keys: quiet, verdict: 'server', usualMs: 2000, isListening: true }],
    ['never', { keys: quiet, verdict: 'never', usualMs: 60_000 }],
  ])('case %# is %s', ([judgement, signs]) => {
    expect(judge({ ...SIGNS, ...signs }, 5000)).toBe(judgement);
  });

  test('an answer puts the window off, a password does not, and silence ends a conversation', () => {
    expect(isTyping(once, 5000)).toBe(true);
    expect(isTyping(once, 12_000)).toBe(false);
    expect(isTyping(keysAfter([PASSWORD, 0], [LINES, 1]), 2000)).toBe(false);
    expect(judge({ ...SIGNS, keys: twice }, 40_000)).toBe('wait');
  });
});

describe('the past', () => {
  test.for([
    [null, undefined, 10_000, 10_000],
    [3000, undefined, 10_000, 10_000],
    [10_500, undefined, 10_000, 12_000],
    [15_000, undefined, 1000, 1000],
    [15_000, 30_000, 30_000, 30_000],
  ])('usually %s ms, with %s chosen', ([usualMs, chosenMs, longMs, startMs]) => {
    expect(timingOf(usualMs, chosenMs)).toEqual({ longMs, startMs });
  });
});

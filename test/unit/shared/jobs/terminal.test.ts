import * as v from 'valibot';
import { expect, test } from 'vitest';
import { terminalSchema } from '../../../../shared/jobs/terminal.ts';

const tmux = { socket: '/tmp/tmux-1000/my work', pane: '%3' };

test('a terminal may have every field, or none', () => {
  expect(v.is(terminalSchema, { tty: '/dev/pts/3', shell: 70, windowId: 9, tmux })).toBe(true);
  expect(v.is(terminalSchema, {})).toBe(true);
});

test.each([
  { tty: '/dev/../etc/passwd' },
  { shell: '70' },
  { windowId: -1 },
  { tmux: { ...tmux, socket: '-f' } },
  { tmux: { ...tmux, socket: '/tmp/a\0b' } },
  { tmux: { ...tmux, pane: '%3;' } },
  { tmux: { ...tmux, pane: '#(date)' } },
])('%j is refused', (address) => {
  expect(v.is(terminalSchema, address)).toBe(false);
});

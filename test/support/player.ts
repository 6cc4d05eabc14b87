// What any user of any install can do and count on, seen from outside.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { family, isAlive, until } from './processes.ts';
import { pointAt } from './real-input.ts';

export function expectSandboxed(pid) {
  const status = (each) => (isAlive(each) ? readFileSync(`/proc/${each}/status`, 'utf8') : '');
  // The renderer is in a process namespace of its own, behind a system call filter.
  expect(family(pid).map(status)).toContainEqual(
    expect.stringMatching(/^NSpid:\t\d+\t\d+.*^Seccomp:\t2/ms),
  );
}

export async function clickAt(desktop, id, left, top) {
  const { x, y } = desktop.box(id);
  await pointAt(desktop, x + left, y + top);
  desktop.xdotool('click', 1);
}

/** Project > Quit, by pointer alone. */
export async function quitFromMenu(desktop, { id, pid }) {
  const processes = family(pid);
  await clickAt(desktop, id, 28, 16);
  const menu = await until(() => desktop.openMenus()[0]);
  const { x, y, height } = desktop.box(menu);
  // With a compositor, a menu's window also holds its shadow.
  const shadow = desktop.x('xwininfo', '-id', menu).includes('Depth: 32') ? 24 : 0;
  const bottom = y + height - shadow - 26;
  for (const above of [40, 20, 8, 0]) await pointAt(desktop, x + 80, bottom - above);
  desktop.xdotool('click', 1);
  await expect.poll(() => processes.filter(isAlive)).toEqual([]);
}

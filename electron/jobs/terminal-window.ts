// Picks a terminal's window from those on the desktop. Where it would have to guess, it picks none.
// Also tells whether the terminal is the only one in that window.
import type { TerminalAddress } from '../../shared/jobs/terminal.ts';
import { environmentOf } from '../system/processes/linux.ts';
import { lineageOf, listProcessTree } from '../system/processes/tree.ts';
import type { OtherWindow } from '../window/other-windows.ts';

export function windowOf(
  { shell, tty, windowId }: TerminalAddress,
  windows: readonly OtherWindow[],
): OtherWindow | undefined {
  // The shell's parent is the program that made the terminal.
  const [shellProcess, maker, ...above] = lineageOf(shell ?? 0);
  // The terminal has closed, and another process may have the shell's ID by now.
  if (!maker || !tty || shellProcess?.terminal !== tty) return undefined;

  // An editor makes its terminals in a helper of the same name. Any other ancestor only launched it.
  const launcherIndex = above.findIndex(({ name }) => name !== maker.name);
  const program = [maker, ...(launcherIndex < 0 ? above : above.slice(0, launcherIndex))];
  const owner = program.find(({ pid }) => windows.some((window) => window.pid === pid));
  const owned = windows.filter(({ pid }) => pid === owner?.pid);
  const named = owned.find(({ xId }) => xId !== undefined && xId === windowId);
  return named ?? (owned.length === 1 ? owned[0] : undefined);
}

/** False if the window has other tabs, or is an editor's: nothing tells which part has the keyboard. */
export function fillsWindow({ shell, tty }: TerminalAddress, window: OtherWindow): boolean {
  const all = listProcessTree();
  const maker = all.find(({ pid }) => pid === window.pid);
  const children = all.filter(({ parent }) => parent === window.pid);
  if (!children.some(({ pid }) => pid === shell)) return false;

  const otherShells = children.filter(
    ({ terminal }) => terminal && terminal !== tty && terminal !== maker?.terminal,
  );
  const windowIdOf = (pid = 0): number => Number(environmentOf(pid).WINDOWID);
  // One process may own several windows. Only $WINDOWID can show that its other shells are in those.
  const isWindowIdReliable = windowIdOf(shell) === window.xId;
  return otherShells.every(({ pid }) => isWindowIdReliable && windowIdOf(pid) !== window.xId);
}

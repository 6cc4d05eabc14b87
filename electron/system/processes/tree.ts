// Finding processes, and their parents and children, on any system.
import { findOffLinux, listFullyOnWindows, listOnWindows, listWithPs } from './elsewhere.ts';
import { findOnLinux, listOnLinux, readStat } from './linux.ts';
import type { ListedProcess, OtherProcess } from './listed-process.ts';

export function findProcess(pid: number): OtherProcess | undefined {
  return process.platform === 'linux' ? findOnLinux(pid) : findOffLinux(pid);
}

export function listProcesses(): ListedProcess[] {
  if (process.platform === 'linux') return listOnLinux();
  return process.platform === 'win32' ? listOnWindows() : listWithPs();
}

/** With parents and arguments on every system, which is slow on Windows. Empty if the listing fails. */
export function listProcessTree(): ListedProcess[] {
  try {
    return process.platform === 'win32' ? listFullyOnWindows() : listProcesses();
  } catch {
    return [];
  }
}

/** The children of a process, their children and so on, leaving out this process. */
export function descendantsOf(
  pid: number,
  all: readonly ListedProcess[] = listProcessTree(),
): ListedProcess[] {
  // Windows reuses the IDs of parents that have gone, so the parents can form a circle.
  const others = all.filter((each) => each.pid !== pid && each.pid !== process.pid);
  const children = others.filter((each) => each.parent === pid);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, others)]);
}

/** The parent of a process, its parent and so on. */
export function ancestorsOf(pid: number, all = listProcessTree()): ListedProcess[] {
  const own = all.find((each) => each.pid === pid);
  const others = all.filter((each) => each !== own);
  const parent = others.find((each) => each.pid === own?.parent);
  return parent ? [parent, ...ancestorsOf(parent.pid, others)] : [];
}

/** The IDs of a process's ancestors, quickly. On Windows, only our own parent can be found quickly. */
export function callersOf(pid: number): number[] {
  if (process.platform === 'win32') return pid === process.pid ? [process.ppid] : [];
  if (process.platform !== 'linux') return ancestorsOf(pid).map((each) => each.pid);
  const parent = readStat(pid)?.parent;
  return parent ? [parent, ...callersOf(parent)] : [];
}

/** A process and its ancestors, nearest first, quickly and without arguments. Empty on Windows. */
export function lineageOf(pid: number): Omit<ListedProcess, 'args'>[] {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const all = listProcessTree();
    return [...all.filter((each) => each.pid === pid), ...ancestorsOf(pid, all)];
  }
  const stat = readStat(pid);
  return stat ? [{ ...stat, pid }, ...lineageOf(stat.parent)] : [];
}

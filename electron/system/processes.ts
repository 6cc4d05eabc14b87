// Looking at processes that are not our children: through /proc on Linux, and `ps` or `tasklist` elsewhere.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { basename } from 'node:path';
import { errorCode } from './errors.ts';

/** The unit of the start time in /proc is fixed at a hundredth of a second. */
const TICK_MS = 10;

interface OtherProcess {
  readonly name: string;
  readonly ageMs: number;
  isRunning(): boolean;
}

export interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  readonly name: string;
  readonly args: readonly string[];
  /** Suspended, as by Ctrl+Z. Known only on Linux. */
  readonly stopped?: boolean;
}

interface ProcStat {
  readonly name: string;
  readonly parent: number;
  /** Counted from when the system started. */
  readonly startTicks: number;
  readonly stopped: boolean;
}

/** Returns undefined if the process has gone. */
function readProcFile(pid: number, file: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return undefined;
  }
}

/** Returns undefined if the process has ended. `man 5 proc` describes the fields. */
function readStat(pid: number): ProcStat | undefined {
  const text = readProcFile(pid, 'stat');
  if (!text) return undefined;
  // The name is in brackets, and may itself hold brackets and spaces.
  const nameEnd = text.lastIndexOf(')');
  const name = text.slice(text.indexOf('(') + 1, nameEnd);
  const fields = text.slice(nameEnd + 2).split(' ');
  const state = fields[0];
  // A zombie has ended, though its parent has not collected it yet.
  if (state === 'Z') return undefined;
  return {
    name,
    parent: Number(fields[1]),
    startTicks: Number(fields[19]),
    stopped: state === 'T',
  };
}

function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8', windowsHide: true });
}

function findOnLinux(pid: number): OtherProcess | undefined {
  const stat = readStat(pid);
  if (!stat) return undefined;
  return {
    name: stat.name,
    ageMs: Math.max(0, uptime() * 1000 - stat.startTicks * TICK_MS),
    // A new start time means that the ID has been given to another process.
    isRunning: () => readStat(pid)?.startTicks === stat.startTicks,
  };
}

function exists(pid: number): boolean {
  try {
    // Signal 0 only checks that the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function nameElsewhere(pid: number): string {
  if (process.platform !== 'win32') {
    return basename(outputOf('ps', ['-o', 'comm=', '-p', String(pid)]).trim());
  }
  const row = outputOf('tasklist', ['/fi', `pid eq ${pid}`, '/fo', 'csv', '/nh']);
  return row.split('"')[1] ?? `process ${pid}`;
}

function findElsewhere(pid: number): OtherProcess | undefined {
  if (!exists(pid)) return undefined;
  return { name: nameElsewhere(pid), ageMs: 0, isRunning: () => exists(pid) };
}

export function findProcess(pid: number): OtherProcess | undefined {
  return process.platform === 'linux' ? findOnLinux(pid) : findElsewhere(pid);
}

function listOnLinux(): ListedProcess[] {
  const processes: ListedProcess[] = [];
  for (const entry of readdirSync('/proc')) {
    const pid = Number(entry);
    if (!pid) continue;
    const stat = readStat(pid);
    const commandLine = readProcFile(pid, 'cmdline');
    if (!stat || commandLine === undefined) continue;
    const args = commandLine.split('\0').filter(Boolean);
    processes.push({ pid, parent: stat.parent, name: stat.name, args, stopped: stat.stopped });
  }
  return processes;
}

/** `tasklist` gives neither parents nor arguments. */
function listOnWindows(): ListedProcess[] {
  const rows = outputOf('tasklist', ['/fo', 'csv', '/nh']).matchAll(/^"(.*?)","(\d+)"/gm);
  return [...rows].map(([, name = '', pid]) => ({
    pid: Number(pid),
    parent: 0,
    name,
    args: name.split(' '),
  }));
}

function listWithPs(): ListedProcess[] {
  const rows = outputOf('ps', ['-axo', 'pid=,ppid=,args=']).matchAll(/^ *(\d+) +(\d+) (.*)/gm);
  return [...rows].map(([, pid, parent, commandLine = '']) => {
    const args = commandLine.split(' ');
    return { pid: Number(pid), parent: Number(parent), name: basename(args[0] ?? ''), args };
  });
}

export function listProcesses(): ListedProcess[] {
  if (process.platform === 'linux') return listOnLinux();
  return process.platform === 'win32' ? listOnWindows() : listWithPs();
}

/** The children of a process, their children and so on, leaving out this process. */
export function descendantsOf(pid: number, all = listProcesses()): ListedProcess[] {
  const children = all.filter((each) => each.parent === pid && each.pid !== process.pid);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

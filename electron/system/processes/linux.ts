// What Linux tells of other processes, through /proc. On any other system these find nothing.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { uptime } from 'node:os';
import type { ListedProcess, OtherProcess } from './listed-process.ts';

/** The unit of the start time in /proc is fixed at a hundredth of a second. */
const TICK_MS = 10;

interface ProcStat extends Omit<ListedProcess, 'pid' | 'args'> {
  /** Counted from when the system started. */
  readonly startTicks: number;
  readonly session: number;
  /** Where its stack begins, which changes when it replaces its program. */
  readonly stackStart: string | undefined;
}

/** Returns undefined if the process has gone. */
function readProcFile(pid: number, file: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return undefined;
  }
}

const MAJOR_NUMBERS = { console: 4, pseudoTerminal: 136 };

/** The path of the terminal that has this device number. */
function terminalNumbered(device: number): string | undefined {
  // Bits 8 to 19 hold the major number, and the bits on either side hold the minor.
  const major = (device >> 8) & 0xfff;
  const minor = (device & 0xff) | ((device >> 12) & 0xfff00);
  if (major === MAJOR_NUMBERS.pseudoTerminal) return `/dev/pts/${minor}`;
  return major === MAJOR_NUMBERS.console ? `/dev/tty${minor}` : undefined;
}

/** Returns undefined if the process has ended. `man 5 proc` describes the fields. */
function parseStat(text: string | undefined): ProcStat | undefined {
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
    group: Number(fields[2]),
    session: Number(fields[3]),
    terminal: terminalNumbered(Number(fields[4])),
    foregroundGroup: Number(fields[5]),
    startTicks: Number(fields[19]),
    stackStart: fields[25],
    stopped: state === 'T',
  };
}

export const readStat = (pid: number): ProcStat | undefined => parseStat(readProcFile(pid, 'stat'));

/** Whether a process has called `exec` since its /proc/PID/stat held this text. Only Linux can tell. */
export function hasReplacedItself(pid: number, earlierStat: string): boolean {
  const before = parseStat(earlierStat);
  const now = readStat(pid);
  return before !== undefined && now !== undefined && before.stackStart !== now.stackStart;
}

export function findOnLinux(pid: number): OtherProcess | undefined {
  const stat = readStat(pid);
  if (!stat) return undefined;
  return {
    name: stat.name,
    ageMs: Math.max(0, uptime() * 1000 - stat.startTicks * TICK_MS),
    // A new start time means that the ID has been given to another process.
    isRunning: () => readStat(pid)?.startTicks === stat.startTicks,
  };
}

export function listOnLinux(isWanted: (pid: number) => boolean = () => true): ListedProcess[] {
  const processes: ListedProcess[] = [];
  for (const entry of readdirSync('/proc')) {
    const pid = Number(entry);
    if (!pid || !isWanted(pid)) continue;
    const stat = readStat(pid);
    const commandLine = readProcFile(pid, 'cmdline');
    if (!stat || commandLine === undefined) continue;
    const args = commandLine.split('\0').filter(Boolean);
    processes.push({ ...stat, pid, args });
  }
  return processes;
}

/** The first process of our terminal's session, which outlives our parents. */
export function ownSessionLeader(): number | undefined {
  return readStat(process.pid)?.session;
}

/** The variables that a process was started with. Linux tells this only of this user's processes. */
export function environmentOf(pid: number): NodeJS.ProcessEnv {
  const variables = (readProcFile(pid, 'environ') ?? '').matchAll(/([^=\0]+)=([^\0]*)/g);
  return Object.fromEntries([...variables].map(([, name = '', value]) => [name, value]));
}

/** Linux gives no process an ID as high as this. */
const PID_LIMIT = 2 ** 22;

/** Orders processes by start time, and then by ID. Undefined if the process has gone. */
export function startOrderOf(pid: number): number | undefined {
  const stat = readStat(pid);
  return stat && stat.startTicks * PID_LIMIT + pid;
}

/** A number that is higher in a process that was started later, however slowly either has loaded. */
export function startOrder(): number {
  return startOrderOf(process.pid) ?? performance.timeOrigin;
}

/** Linux tells this only of this user's processes. */
function readProcLink(pid: number, name: string): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/${name}`);
  } catch {
    return undefined;
  }
}

export function folderOf(pid: number): string | undefined {
  return readProcLink(pid, 'cwd');
}

/** Whether a process's standard input is a terminal, if that can be told. */
export function hasTerminalInput(pid: number): boolean | undefined {
  const input = readProcLink(pid, 'fd/0');
  return input === undefined ? undefined : /^\/dev\/(pts\/|tty)/.test(input);
}

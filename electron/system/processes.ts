// Looking at processes that are not our children: through /proc on Linux, and `ps` or `tasklist` elsewhere.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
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
  /** Suspended, as by Ctrl+Z. Windows has none of the fields from here on. */
  readonly stopped?: boolean;
  readonly group?: number;
  /** The process group that has the keyboard of this process's terminal. */
  readonly foregroundGroup?: number;
  /** The path of its terminal. */
  readonly terminal?: string;
}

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

/** Linux numbers consoles under the major number 4, and pseudo-terminals under 136. */
function terminalNumbered(device: number): string | undefined {
  const major = (device >> 8) & 0xfff;
  const minor = (device & 0xff) | ((device >> 12) & 0xfff00);
  if (major === 136) return `/dev/pts/${minor}`;
  return major === 4 ? `/dev/tty${minor}` : undefined;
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

const readStat = (pid: number): ProcStat | undefined => parseStat(readProcFile(pid, 'stat'));

/** Whether a process has called `exec` since its /proc/PID/stat held this text. Only Linux can tell. */
export function hasReplacedItself(pid: number, earlierStat: string): boolean {
  const before = parseStat(earlierStat);
  const now = readStat(pid);
  return before !== undefined && now !== undefined && before.stackStart !== now.stackStart;
}

function outputOf(program: string, args: string[], env = process.env): string {
  return execFileSync(program, args, {
    env,
    encoding: 'utf8',
    windowsHide: true,
    maxBuffer: Infinity,
  });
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

const PS_COLUMNS = 'pid=,ppid=,pgid=,tpgid=,stat=,tty=,args=';

export function parsePs(table: string): ListedProcess[] {
  const rows = table.split('\n').map((row) => row.trim().split(/ +/));
  return rows.flatMap(([pid, parent, group, foregroundGroup, state = '', tty = '', ...args]) => {
    if (!args[0] || state.startsWith('Z')) return [];
    return {
      pid: Number(pid),
      parent: Number(parent),
      name: basename(args[0]),
      args,
      stopped: state.startsWith('T'),
      group: Number(group),
      foregroundGroup: Number(foregroundGroup),
      terminal: tty.startsWith('?') ? undefined : `/dev/${tty}`,
    };
  });
}

const ASK_WINDOWS = [
  '[Console]::OutputEncoding = [Text.UTF8Encoding]::new()',
  'Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, CommandLine | ConvertTo-Json',
].join('; ');

interface WindowsProcess {
  readonly ProcessId: number;
  readonly ParentProcessId: number;
  readonly Name: string;
  /** Null for another user's process. */
  readonly CommandLine: string | null;
}

export function parseWindowsProcesses(json: string): ListedProcess[] {
  // Each console has a host, which is the child of the program that it serves.
  const programs = (JSON.parse(json) as WindowsProcess[]).filter(
    ({ Name }) => Name !== 'conhost.exe',
  );
  return programs.map(({ ProcessId, ParentProcessId, Name, CommandLine }) => {
    const words = CommandLine?.match(/(?:"[^"]*"|\S)+/g) ?? [];
    const args = words.map((word) => word.replaceAll('"', ''));
    return { pid: ProcessId, parent: ParentProcessId, name: Name, args };
  });
}

export function listProcesses(): ListedProcess[] {
  if (process.platform === 'linux') return listOnLinux();
  if (process.platform === 'win32') return listOnWindows();
  return parsePs(outputOf('ps', ['-axww', '-o', PS_COLUMNS]));
}

/** With parents and arguments on every system, which is slow on Windows. Empty if it will not say. */
export function listProcessTree(): ListedProcess[] {
  try {
    if (process.platform !== 'win32') return listProcesses();
    // Windows PowerShell cannot load the modules that PowerShell 7 puts on this path.
    const env = { ...process.env, PSModulePath: undefined };
    const args = ['-NoProfile', '-NonInteractive', '-Command', ASK_WINDOWS];
    return parseWindowsProcesses(outputOf('powershell', args, env));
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

/** The IDs of a process's ancestors, quickly. Windows cannot tell quickly, so there it has only ours. */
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

/** The first process of our terminal's session, which outlives our parents. Only Linux tells. */
export function ownSessionLeader(): number | undefined {
  return readStat(process.pid)?.session;
}

/** The variables that a process was started with. Only Linux tells, and only of our own processes. */
export function environmentOf(pid: number): NodeJS.ProcessEnv {
  const variables = (readProcFile(pid, 'environ') ?? '').matchAll(/([^=\0]+)=([^\0]*)/g);
  return Object.fromEntries([...variables].map(([, name = '', value]) => [name, value]));
}

/** Linux gives no process an ID as high as this. */
const PID_LIMIT = 2 ** 22;

/** Only Linux tells it of another process. */
export function startOrderOf(pid: number): number | undefined {
  const stat = readStat(pid);
  return stat && stat.startTicks * PID_LIMIT + pid;
}

/** A number that is higher in a process that was started later, however slowly either has loaded. */
export function startOrder(): number {
  return startOrderOf(process.pid) ?? performance.timeOrigin;
}

/** Only Linux tells, and only of our own processes. */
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

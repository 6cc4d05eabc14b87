// What macOS and Windows tell of other processes, through `ps`, `tasklist` and PowerShell.
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { errorCode } from '../errors.ts';
import type { ListedProcess, OtherProcess } from './listed-process.ts';

function outputOf(program: string, args: string[], env = process.env): string {
  return execFileSync(program, args, {
    env,
    encoding: 'utf8',
    windowsHide: true,
    maxBuffer: Infinity,
  });
}

function exists(pid: number): boolean {
  try {
    // Signal 0 only checks that the process is there.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

function nameOf(pid: number): string {
  if (process.platform !== 'win32') {
    return basename(outputOf('ps', ['-o', 'comm=', '-p', String(pid)]).trim());
  }
  const row = outputOf('tasklist', ['/fi', `pid eq ${pid}`, '/fo', 'csv', '/nh']);
  const [, firstColumn] = row.split('"');
  return firstColumn ?? `process ${pid}`;
}

/** These systems do not tell a process's age quickly, so it is taken to be new. */
export function findOffLinux(pid: number): OtherProcess | undefined {
  if (!exists(pid)) return undefined;
  return { name: nameOf(pid), ageMs: 0, isRunning: () => exists(pid) };
}

/** `tasklist` gives neither parents nor arguments. */
export function listOnWindows(): ListedProcess[] {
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
    const isZombie = state.startsWith('Z');
    if (!args[0] || isZombie) return [];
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

export function listWithPs(): ListedProcess[] {
  return parsePs(outputOf('ps', ['-axww', '-o', PS_COLUMNS]));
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
  // A console's host is listed as a child of the program that it serves, but is no part of its work.
  const programs = (JSON.parse(json) as WindowsProcess[]).filter(
    ({ Name }) => Name !== 'conhost.exe',
  );
  return programs.map(({ ProcessId, ParentProcessId, Name, CommandLine }) => {
    // Spaces part the words, except inside double quotes.
    const words = CommandLine?.match(/(?:"[^"]*"|\S)+/g) ?? [];
    const args = words.map((word) => word.replaceAll('"', ''));
    return { pid: ProcessId, parent: ParentProcessId, name: Name, args };
  });
}

/** With parents and arguments, which takes Windows a second. */
export function listFullyOnWindows(): ListedProcess[] {
  // Windows PowerShell cannot load the modules that PowerShell 7 puts on this path.
  const env = { ...process.env, PSModulePath: undefined };
  const args = ['-NoProfile', '-NonInteractive', '-Command', ASK_WINDOWS];
  return parseWindowsProcesses(outputOf('powershell', args, env));
}

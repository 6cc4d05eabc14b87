// Whether processes are listening on a TCP port.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

const LISTEN_STATE = '0A';

/** A process can end, and a file can close, while we look. */
function orElse<T>(fallback: T, look: () => T): T {
  try {
    return look();
  } catch {
    return fallback;
  }
}

function openFilesOf(pid: number): string[] {
  const folder = `/proc/${pid}/fd`;
  const descriptors = orElse([], () => readdirSync(folder));
  return descriptors.map((fd) => orElse('', () => readlinkSync(`${folder}/${fd}`)));
}

/** Named as they are among a process's open files. */
function listeningSockets(table: string): string[] {
  const rows = orElse('', () => readFileSync(table, 'utf8')).split('\n');
  const listening = rows
    .map((row) => row.trim().split(/ +/))
    .filter((row) => row[3] === LISTEN_STATE);
  return listening.map((row) => `socket:[${row[9]}]`);
}

/** Windows translates the name of the state, but only a listener has port 0 at its far end. */
export function listenersInNetstat(table: string): number[] {
  return [...table.matchAll(/^ *TCP +\S+ +\S+:0 .* (\d+)\s*$/gm)].map(([, pid]) => Number(pid));
}

function outputOf(program: string, args: string[]): string {
  return orElse('', () => execFileSync(program, args, { encoding: 'utf8', windowsHide: true }));
}

export function isAnyListening(pids: readonly number[]): boolean {
  if (pids.length === 0) return false;
  if (process.platform === 'linux') {
    const sockets = ['/proc/net/tcp', '/proc/net/tcp6'].flatMap(listeningSockets);
    return pids.flatMap(openFilesOf).some((file) => sockets.includes(file));
  }
  if (process.platform === 'win32') {
    return listenersInNetstat(outputOf('netstat', ['-ano'])).some((pid) => pids.includes(pid));
  }
  return outputOf('lsof', ['-t', '-a', '-p', pids.join(), '-iTCP', '-sTCP:LISTEN']) !== '';
}

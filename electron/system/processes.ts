// Looking at a process that is not our child.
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

/** Nothing for a zombie, which has ended. */
function readStat(
  pid: number,
): { name: string; parent: number; started: number; stopped: boolean } | undefined {
  try {
    const [, name = '', rest = ''] =
      /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
    const fields = rest.split(' ');
    return fields[0] === 'Z'
      ? undefined
      : {
          name,
          parent: Number(fields[1]),
          started: Number(fields[19]),
          stopped: fields[0] === 'T',
        };
  } catch {
    return undefined;
  }
}

/** A new start time means that the number has gone to another process. */
function findOnLinux(pid: number): OtherProcess | undefined {
  const first = readStat(pid);
  return (
    first && {
      name: first.name,
      ageMs: Math.max(0, uptime() * 1000 - first.started * TICK_MS),
      isRunning: () => readStat(pid)?.started === first.started,
    }
  );
}

function findElsewhere(pid: number): OtherProcess | undefined {
  const isRunning = (): boolean => {
    try {
      return process.kill(pid, 0);
    } catch (error) {
      return errorCode(error) === 'EPERM';
    }
  };
  if (!isRunning()) return undefined;
  const name =
    process.platform === 'win32'
      ? execFileSync('tasklist', ['/fi', `pid eq ${pid}`, '/fo', 'csv', '/nh'], {
          encoding: 'utf8',
        }).split('"')[1]
      : basename(
          execFileSync('ps', ['-o', 'comm=', '-p', String(pid)], { encoding: 'utf8' }).trim(),
        );
  return { name: name ?? `process ${pid}`, ageMs: 0, isRunning };
}

export const findProcess = process.platform === 'linux' ? findOnLinux : findElsewhere;

export interface ListedProcess {
  readonly pid: number;
  readonly parent: number;
  readonly name: string;
  readonly args: readonly string[];
  readonly stopped?: boolean;
}

function listOnLinux(): ListedProcess[] {
  return readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .flatMap((pid) => {
      const stat = readStat(pid);
      try {
        return stat
          ? {
              ...stat,
              pid,
              args: readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0').filter(Boolean),
            }
          : [];
      } catch {
        return [];
      }
    });
}

function listElsewhere(): ListedProcess[] {
  const [windows, options] = [
    process.platform === 'win32',
    { encoding: 'utf8', windowsHide: true } as const,
  ];
  const listing = windows
    ? execFileSync('tasklist', ['/fo', 'csv', '/nh'], options)
    : execFileSync('ps', ['-axo', 'pid=,ppid=,args='], options);
  const line = windows
    ? /^"(?<args>.*?)","(?<pid>\d+)"/gm
    : /^ *(?<pid>\d+) +(?<parent>\d+) (?<args>.*)/gm;
  return [...listing.matchAll(line)].map(({ groups: { pid, parent, args = '' } = {} }) => ({
    pid: Number(pid),
    parent: Number(parent ?? 0),
    name: windows ? args : basename(args.split(' ')[0] ?? ''),
    args: args.split(' '),
  }));
}

export const listProcesses = process.platform === 'linux' ? listOnLinux : listElsewhere;

export function descendantsOf(pid: number, all = listProcesses()): ListedProcess[] {
  const children = all.filter((each) => each.parent === pid && each.pid !== process.pid);
  return children.flatMap((child) => [child, ...descendantsOf(child.pid, all)]);
}

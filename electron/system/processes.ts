// Looking at a process that is not our child.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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

/** A zombie has ended, and a new start time means that the number has gone to another process. */
function findOnLinux(pid: number): OtherProcess | undefined {
  const read = (): { name: string; started: number } | undefined => {
    try {
      const [, name = '', rest = ''] =
        /\((.*)\) (.*)/s.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
      const fields = rest.split(' ');
      return fields[0] === 'Z' ? undefined : { name, started: Number(fields[19]) };
    } catch {
      return undefined;
    }
  };
  const first = read();
  return (
    first && {
      name: first.name,
      ageMs: Math.max(0, uptime() * 1000 - first.started * TICK_MS),
      isRunning: () => read()?.started === first.started,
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

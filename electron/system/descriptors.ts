// Choosing which of our open file descriptors a child process gets. Both functions return a value
// for the `stdio` option of `spawn`.
import { existsSync, fstatSync, openSync, readdirSync } from 'node:fs';

type Stdio = 'ignore' | 'inherit' | 'pipe' | number;

/** 0, 1 and 2 are standard input, output and error. */
const FIRST_EXTRA = 3;

/**
 * Gives a child that outlives us only the three standard descriptors. Node would pass on others
 * that we inherited, such as a shell's lock or pipe, so each is replaced with the null device.
 */
export function onlyStandard(...standard: [Stdio, Stdio, Stdio]): Stdio[] {
  if (process.platform === 'win32' || !existsSync('/dev/fd')) return standard;
  const open = readdirSync('/dev/fd').map(Number);
  const highest = Math.max(...open);
  const nullDevice = openSync('/dev/null', 'r');
  const stdio: Stdio[] = [...standard];
  for (let fd = FIRST_EXTRA; fd <= highest; fd++) {
    stdio.push(open.includes(fd) ? nullDevice : 'ignore');
  }
  return stdio;
}

/** Also passes on the pipe through which `make -j` shares out its jobs, which Node would close. */
export function withJobServer(standard: Stdio[], { MAKEFLAGS = '' } = process.env): Stdio[] {
  const match = /--jobserver-(?:auth|fds)=(\d{1,2}),(\d{1,2})\b/.exec(MAKEFLAGS);
  if (!match) return standard;
  const pipeEnds = [Number(match[1]), Number(match[2])];
  const stdio = [...standard];
  try {
    for (let fd = FIRST_EXTRA; fd <= Math.max(...pipeEnds); fd++) {
      // make may name a pipe that it has closed. Node then uses those numbers for itself, and the
      // first of its own descriptors is never a pipe or a file.
      const stats = fstatSync(fd);
      const isInherited = stats.isFIFO() || (stats.isFile() && !pipeEnds.includes(fd));
      if (!isInherited) return standard;
      stdio.push(fd);
    }
  } catch {
    return standard;
  }
  return stdio;
}

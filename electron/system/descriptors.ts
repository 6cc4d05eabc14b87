import { existsSync, fstatSync, openSync, readdirSync } from 'node:fs';

type Stdio = 'ignore' | 'inherit' | 'pipe' | number;

/**
 * For a child that outlives us. Node passes on what we inherited, such as a shell's lock or the far
 * end of a pipe, so every open descriptor is overlaid with the null device.
 */
export function onlyStandard(...standard: [Stdio, Stdio, Stdio]): Stdio[] {
  if (process.platform === 'win32' || !existsSync('/dev/fd')) return standard;
  const open = readdirSync('/dev/fd').map(Number);
  const nowhere = openSync('/dev/null', 'r');
  return Array.from(
    { length: Math.max(2, ...open) + 1 },
    (_, fd) => standard[fd] ?? (open.includes(fd) ? nowhere : 'ignore'),
  );
}

/**
 * The pipe through which make shares out its jobs, which Node would close. Where make has closed it,
 * those numbers are Node's own, and the first of those is never a pipe or a file.
 */
export function withJobServer(standard: Stdio[], { MAKEFLAGS = '' } = process.env): Stdio[] {
  const ends = /--jobserver-(?:auth|fds)=(\d{1,2}),(\d{1,2})\b/
    .exec(MAKEFLAGS)
    ?.slice(1)
    .map(Number);
  if (!ends) return standard;
  try {
    const inherited = Array.from({ length: Math.max(...ends) - 2 }, (_, i) => i + 3);
    const usable = inherited.every(
      (fd) => fstatSync(fd).isFIFO() || (!ends.includes(fd) && fstatSync(fd).isFile()),
    );
    return usable ? [...standard, ...inherited] : standard;
  } catch {
    return standard;
  }
}

// What can be seen of a terminal, and of a program's use of it, from outside that program.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readlinkSync, statSync } from 'node:fs';

export interface TerminalState {
  /** Each key goes straight to the program, as for an editor. */
  readonly isRaw: boolean;
  /** A line is being read without being shown. */
  readonly asksPassword: boolean;
  /** When a program last read a key. Linux updates this about every eight seconds. */
  readonly readAt: number;
}

/** From the output of `stty -a`, where a mode that is off has a hyphen before it. */
export function parseModes(stty: string): Omit<TerminalState, 'readAt'> {
  const modes = stty.split(/\s+/);
  const isRaw = modes.includes('-icanon');
  return { isRaw, asksPassword: !isRaw && modes.includes('-echo') };
}

/** Undefined if the terminal has closed, or is not ours to open. */
export function readTerminal(path: string): TerminalState | undefined {
  let terminal: number | undefined;
  try {
    terminal = openSync(path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
    const stty = execFileSync('stty', ['-a'], {
      stdio: [terminal, 'pipe', 'ignore'],
      encoding: 'utf8',
    });
    return { ...parseModes(stty), readAt: statSync(path).atimeMs };
  } catch {
    return undefined;
  } finally {
    if (terminal !== undefined) closeSync(terminal);
  }
}

/** Whether a process's standard input is a terminal. Only Linux tells, and only of our own processes. */
export function hasTerminalInput(pid: number): boolean | undefined {
  try {
    return /^\/dev\/(pts\/|tty)/.test(readlinkSync(`/proc/${pid}/fd/0`));
  } catch {
    return undefined;
  }
}

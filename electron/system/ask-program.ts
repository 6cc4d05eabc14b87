import { execFile } from 'node:child_process';

const TIMEOUT_MS = 2000;
const LONGEST_ANSWER = 32 * 1024 * 1024;

/** Runs a program without a shell. Resolves to its output, or undefined if it is missing, fails or hangs. */
export function askProgram(program: string, args: readonly string[]): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(program, args, { timeout: TIMEOUT_MS, maxBuffer: LONGEST_ANSWER }, (error, output) =>
      resolve(error ? undefined : output),
    );
  });
}

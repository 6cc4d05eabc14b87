import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';

export function writeToStderr(text: string): void {
  try {
    writeSync(2, text);
  } catch {
    // Nobody is listening.
  }
}

export function warn(message: string): void {
  writeToStderr(`sidemind: ${message}\n`);
}

/**
 * Node makes a pipe non-blocking when `process.stderr` is first touched, as closing any socket
 * does. A job that shares the pipe would then fail as soon as it filled up. Node has no switch for it.
 */
export function keepStderrBlocking(): void {
  const value = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      writeToStderr(chunk.toString());
      done();
    },
  });
  Object.defineProperty(process, 'stderr', { value });
}

// The command's messages, which go to standard error.
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { shorten, withoutControls } from '../../shared/base/text.ts';

const LONGEST_LINE = 800;

export function writeToStderr(text: string): void {
  try {
    writeSync(2, text);
  } catch {
    // Standard error is closed, so there is nowhere to report this.
  }
}

/** Some messages come from the app or from a library, so each is made safe for the terminal here. */
export function warn(message: string): void {
  const lines = message.split('\n').map((line) => shorten(withoutControls(line), LONGEST_LINE));
  writeToStderr(`sidemind: ${lines.join('\n')}\n`);
}

/**
 * Node makes a pipe non-blocking when `process.stderr` is first touched, as closing any socket
 * does. A job that shares the pipe would then fail as soon as it filled up. Node has no switch for
 * this, so `process.stderr` is replaced with a stream that writes directly.
 */
export function keepStderrBlocking(): void {
  const stream = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      writeToStderr(chunk.toString());
      done();
    },
  });
  Object.defineProperty(process, 'stderr', { value: stream });
}

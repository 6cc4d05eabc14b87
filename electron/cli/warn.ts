// The command's messages, which go to standard error.
import { writeSync } from 'node:fs';
import { shorten, withoutControls } from '../../shared/base/text.ts';

const LONGEST_LINE = 800;

function writeToStderr(text: string): void {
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

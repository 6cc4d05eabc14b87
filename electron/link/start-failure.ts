// Why the app died as it started, read from what it wrote.
import { dirname, join } from 'node:path';
import { forShell, printable, printablePath } from '../../shared/base/text.ts';

/** The cause and its cure, for the failures that we recognise. `unsandboxed` is a command to suggest. */
export function knownFailure(
  output: string,
  executable: string,
  unsandboxed: string,
): string | undefined {
  if (/SUID sandbox helper binary|No usable sandbox/.test(output)) {
    const helper = forShell(join(dirname(executable), 'chrome-sandbox'));
    return `This system keeps user namespaces from Chromium's sandbox, as Ubuntu does from 24.04.
To give the sandbox its setuid helper instead, run this once:
  sudo chown root ${helper} && sudo chmod 4755 ${helper}
Or choose to play without the sandbox:
  ${unsandboxed}`;
  }
  const library = /error while loading shared libraries: ([^:]+)/.exec(output)?.[1];
  if (library) {
    return `The system lacks the library ${printablePath(library)}. Install the package that has it.`;
  }
  if (/Missing X server|Failed to connect to Wayland display/.test(output)) {
    return 'The display cannot be reached. Check DISPLAY or WAYLAND_DISPLAY.';
  }
  return undefined;
}

/** Chromium logs much that is harmless, so a fatal line or one of ours is preferred to the last. */
export function likeliestErrorLine(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim());
  const line = lines.findLast((each) => /^sidemind: |:FATAL:/.test(each)) ?? lines.at(-1);
  if (!line) return undefined;
  // Chromium begins each line with its process, time and source in square brackets.
  const withoutPrefix = line.replace(/^sidemind: |^\[.*?\] /, '');
  return printable(withoutPrefix, 300);
}

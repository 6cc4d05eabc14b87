// macOS apps are installed by dragging, so putting `sidemind` on the PATH is left to a menu item.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';

/** The path travels as an argument and is quoted by AppleScript, so it is never read as code. */
export function linkArguments(resourcesFolder: string): string[] {
  const link =
    '"mkdir -p /usr/local/bin && ln -sf " & quoted form of item 1 of argv & " /usr/local/bin/sidemind"';
  const script = [
    'on run argv',
    `do shell script ${link} with administrator privileges`,
    'end run',
  ];
  return [...script.flatMap((line) => ['-e', line]), `${resourcesFolder}/bin/sidemind`];
}

/** Returns what to tell the player. */
export async function installCommand(resourcesFolder: string): Promise<Sentence> {
  if (!resourcesFolder.includes('/Applications/')) {
    return sentence('install-move-first');
  }
  try {
    await promisify(execFile)('osascript', linkArguments(resourcesFolder));
    return sentence('install-done');
  } catch {
    return sentence('install-refused');
  }
}

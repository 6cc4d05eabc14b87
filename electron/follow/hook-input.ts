// What a shell's hook, or `sidemind run`, tells the follower. watch.sh describes the variables.
import { parse, resolve } from 'node:path';
import { parseAfter } from '../../shared/jobs/timing.ts';
import { currentFolder, findDataFolder } from '../system/folders.ts';

export interface HookInput {
  readonly text: string;
  /** The text after aliases. */
  readonly expanded: string;
  readonly receipt: string;
  /** The process that runs the line: the shell, or `sidemind run`. */
  readonly shell: number;
  /** The shell's /proc/PID/stat when the line began, to tell whether `exec` has replaced it since. */
  readonly shellStat: string;
  readonly folder: string;
  readonly dataFolder: string;
  /**
   * Set if bash's history kept this line out, as a repeat of `text` or because it began with a space.
   * It holds the definition of the shell function that `text` calls, if any.
   */
  readonly unsure: string;
  /** While this file exists, the hook starts a follower for the same line at once. */
  readonly failureFile: string;
  /** The line comes from `sidemind run`, which may give it a `name`. */
  readonly isWrapped: boolean;
  readonly name: string;
  readonly chosenAfterMs: number | undefined;
}

/** Removes the variable, since the text must not reach an app that we start. */
function take(name: string): string {
  const value = process.env[`SIDEMIND_${name}`] ?? '';
  delete process.env[`SIDEMIND_${name}`];
  return value;
}

/** Also leaves the shell's folder, which could not be unmounted or removed while we were in it. */
export function takeHookInput(): HookInput {
  const given = take('FOLDER');
  const folder = given ? resolve(given) : currentFolder();
  const { SIDEMIND_HOME, SIDEMIND_AFTER } = process.env;
  if (SIDEMIND_HOME) process.env.SIDEMIND_HOME = resolve(folder || '/', SIDEMIND_HOME);
  process.chdir(parse(process.execPath).root);

  const text = take('TEXT');
  return {
    text,
    expanded: take('EXPANDED') || text,
    receipt: take('RECEIPT'),
    shell: Number(take('SHELL')),
    shellStat: take('STAT'),
    folder,
    dataFolder: findDataFolder(),
    unsure: take('UNSURE'),
    failureFile: take('FAILED'),
    isWrapped: take('WRAPPED') !== '',
    name: take('NAME'),
    chosenAfterMs: parseAfter(SIDEMIND_AFTER),
  };
}

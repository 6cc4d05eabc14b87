// What a shell's hook tells the follower, through the environment. watch.sh describes the variables.
import { parse, resolve } from 'node:path';
import { currentFolder, homeFolder } from '../../system/home.ts';

export interface HookInput {
  readonly text: string;
  /** The text after aliases. */
  readonly line: string;
  readonly note: string;
  readonly shell: number;
  readonly shellStat: string;
  readonly folder: string;
  readonly home: string;
  /** Bash's history kept this command out, as a repeat of `text` or because it began with a space. */
  readonly unsure: string;
  /** While this file exists, the hook starts a follower for the same command at once. */
  readonly rerunMark: string;
  readonly wakes: boolean;
  readonly hasEnded: boolean;
  /** It is an `fg`. */
  readonly resumes: boolean;
  readonly chosenAfterMs: number | undefined;
}

/** Removes the variable, since the text must not reach an app that we start. */
function take(name: string): string {
  const value = process.env[`SIDEMIND_${name}`] ?? '';
  delete process.env[`SIDEMIND_${name}`];
  return value;
}

/** It also leaves the shell's folder, which could not be unmounted or removed while we were in it. */
export function takeHookInput(): HookInput {
  const given = take('FOLDER');
  const folder = given ? resolve(given) : currentFolder();
  const { SIDEMIND_HOME, SIDEMIND_AFTER = '' } = process.env;
  if (SIDEMIND_HOME) process.env.SIDEMIND_HOME = resolve(folder || '/', SIDEMIND_HOME);
  process.chdir(parse(process.execPath).root);

  const text = take('TEXT');
  return {
    text,
    line: take('EXPANDED') || text,
    note: take('NOTE'),
    shell: Number(take('SHELL')),
    shellStat: take('STAT'),
    folder,
    home: homeFolder(),
    unsure: take('UNSURE'),
    rerunMark: take('FAILED'),
    wakes: take('WAKES') !== '',
    hasEnded: take('ENDED') !== '',
    resumes: /^fg\b/.test(text),
    chosenAfterMs: /^(\d+\.?\d*|\.\d+)$/.test(SIDEMIND_AFTER)
      ? Number(SIDEMIND_AFTER) * 1000
      : undefined,
  };
}

// Whether a program that is waiting for the keyboard means that the job has a question.
import { judgeCommand } from '../../shared/shell-lines/waits.ts';
import type { ListedProcess } from '../system/processes/listed-process.ts';
import { type Foreground, wordsOf } from './foreground.ts';

/** These read the keyboard all the time that they work, to pass it on to a daemon or a container. */
const ALWAYS_READING = [
  /^\S*java .*(org\.gradle\.|gradle-wrapper\.jar|sbt-launch)/,
  /^(\S*\/)?(docker|docker-compose|podman|nerdctl|kubectl|oc) (.* )?(run|exec|attach|up)( |$)/,
  /^(\S*\/)?(sbtn|mvnd)\b/,
];

export function readsWhileWorking({ processes }: Foreground): boolean {
  return processes.some(({ args }) => ALWAYS_READING.some((form) => form.test(args.join(' '))));
}

/**
 * Whether the program that reads the keyboard may be outside the job. `sidemind run`, which is the `shell`
 * here, may be in the background of a prompt, or in a pipeline with a pager.
 */
export function isReaderOutside({ shell }: Foreground, all: readonly ListedProcess[]): boolean {
  if (!shell || shell.group !== shell.foregroundGroup) return true;
  const neighbours = all.filter(
    (each) => each.group === shell.group && each.parent === shell.parent && each !== shell,
  );
  return neighbours.some((each) => judgeCommand(wordsOf(each)) === 'never');
}

/** A script makes the terminal raw to ask for a single key, which must not be taken for an editor. */
export function isOnlyScripts({ processes }: Foreground): boolean {
  const innermost = processes.filter(({ pid }) => !processes.some(({ parent }) => parent === pid));
  return innermost.every((each) => /(^|\/)(ba|z|da|k)?sh$/.test(wordsOf(each)[0] ?? ''));
}

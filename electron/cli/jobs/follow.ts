// Started by a shell's hook once a command has lasted. The shell writes its exit status to a note.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../../../shared/base/input-error.ts';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import {
  accountsFor,
  EDITORS_AND_PAGERS,
  isIgnored,
  labelOf,
} from '../../../shared/words/command-line.ts';
import { wasQuit } from '../../link/quit-mark.ts';
import { storedSettings } from '../../store/stored-settings.ts';
import { currentFolder, homeFolder } from '../../system/home.ts';
import { descendantsOf, findProcess, type ListedProcess } from '../../system/processes.ts';
import { Reporter } from './reporter.ts';
import { INTERRUPTIONS } from './run.ts';

const POLL_MS = 100;

function endOf(exitCode: number): JobEnd {
  const bySignal = (...names: NodeJS.Signals[]): boolean =>
    names.some((name) => exitCode === 128 + constants.signals[name]);
  if (bySignal('SIGTSTP', 'SIGSTOP', 'SIGTTIN', 'SIGTTOU')) return { how: 'stopped' };
  if (bySignal(...INTERRUPTIONS)) return { how: 'interrupted', exitCode };
  return { how: exitCode === 0 ? 'passed' : 'failed', exitCode };
}

/** Aliases and scripts hide what they run, so the shell's processes have a say too. */
function isWorthShowing(
  text: string,
  running: ListedProcess[],
  unsure: string | undefined,
): boolean {
  if (isIgnored(text, process.env.SIDEMIND_IGNORE)) return false;
  const isOurs = (args: readonly string[]): boolean =>
    /(sidemind|cli\.cjs) (\S+ )?(run|watch) /.test(args.join(' '));
  if (
    running.some(
      ({ name, args }) => EDITORS_AND_PAGERS.includes(name.replace(/\..*/, '')) || isOurs(args),
    )
  )
    return false;
  // Bash's history kept this command out, as a repeat of `text` or because it began with a space.
  return !unsure || running.some(({ args }) => accountsFor(`${text} ${unsure}`, args));
}

const stoppedIn = (processes: ListedProcess[]): number[] =>
  processes.flatMap(({ pid, stopped }) => (stopped ? pid : []));

export async function follow(): Promise<never> {
  const {
    SIDEMIND_TEXT: text = '',
    SIDEMIND_NOTE: note = '',
    SIDEMIND_SHELL,
    SIDEMIND_UNSURE: unsure,
    SIDEMIND_FAILED: failedMark,
    SIDEMIND_AFTER,
  } = process.env;
  // The text must not reach an app that we start.
  for (const name of ['TEXT', 'NOTE', 'SHELL', 'UNSURE', 'FAILED'])
    delete process.env[`SIDEMIND_${name}`];
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGHUP', 'SIGTSTP']) process.on(signal, () => {});
  const pid = Number(SIDEMIND_SHELL);
  const shell = pid > 0 && findProcess(pid);
  if (!note || !shell)
    throw new InputError('This is for the shell hook. See: sidemind init --help');
  process.on('exit', () => rmSync(note, { force: true }));

  const { birthtimeMs, mtimeMs } = statSync(note);
  const age = (): number => Math.max(0, Date.now() - (birthtimeMs || mtimeMs));
  const endSoFar = (): JobEnd | undefined => {
    const status = existsSync(note) ? readFileSync(note, 'utf8') : '';
    if (status) return /^\d/.test(status) ? endOf(parseInt(status, 10)) : { how: 'finished' };
    return shell.isRunning() && existsSync(note) ? undefined : { how: 'lost' };
  };

  const resumes = /^fg\b/.test(text);
  // The hook counts in whole seconds.
  const afterMs = resumes ? 0 : Number(SIDEMIND_AFTER) * 1000;
  const rerun = Boolean(failedMark && existsSync(failedMark));
  while (!rerun && age() < afterMs) {
    if (endSoFar()) process.exit(0);
    await delay(POLL_MS);
  }
  const children = descendantsOf(pid);
  const running = children.filter(({ stopped }) => !stopped);
  if (!resumes && !isWorthShowing(text, running, unsure)) process.exit(0);

  const [home, stoppedBefore] = [homeFolder(), stoppedIn(children)];
  const processes = running.map((each) => each.pid).slice(0, 100);
  const reporter = new Reporter({
    label: labelOf(text),
    folder: currentFolder(),
    identity: [text.trim()],
    shell: { processes, resumes },
    afterMs: Math.max(0, afterMs - age()),
    ageMs: age(),
    startsNoApp: resumes || wasQuit(home) || !storedSettings(home).comeAndGo,
  });
  let end;
  while (!(end = endSoFar())) await delay(POLL_MS);
  // fish gives no status of its own to a job that Ctrl+Z has stopped.
  const stopped = stoppedIn(descendantsOf(pid)).some((each) => !stoppedBefore.includes(each));
  if (failedMark && end.how === 'failed') writeFileSync(failedMark, '');
  else if (failedMark) rmSync(failedMark, { force: true });
  await reporter.finish(stopped ? { how: 'stopped' } : end);
  process.exit(0);
}

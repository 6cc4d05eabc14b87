// `sidemind follow`: the shell hook starts this when a command has run for a while. It reports the
// command to the app, and waits for the shell to write the exit status into a file, the note.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { InputError } from '../../../shared/base/input-error.ts';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import {
  accountsFor,
  EDITORS_AND_PAGERS,
  isIgnored,
  labelOf,
} from '../../../shared/words/command-line.ts';
import { wasQuit } from '../../link/quit-mark.ts';
import { currentFolder, homeFolder } from '../../system/home.ts';
import { descendantsOf, findProcess, type ListedProcess } from '../../system/processes.ts';
import { waitUntil } from '../../system/wait-until.ts';
import { isComeAndGoOn } from './come-and-go.ts';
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

/** Aliases and scripts hide what they run, so the shell's running processes are checked too. */
function isWorthShowing(
  text: string,
  running: ListedProcess[],
  unsure: string | undefined,
): boolean {
  if (isIgnored(text, process.env.SIDEMIND_IGNORE)) return false;
  for (const { name, args } of running) {
    const isEditorOrPager = EDITORS_AND_PAGERS.includes(name.replace(/\..*/, ''));
    const reportsItself = /(sidemind|cli\.cjs) (\S+ )?(run|watch) /.test(args.join(' '));
    if (isEditorOrPager || reportsItself) return false;
  }
  // Bash's history kept this command out, as a repeat of `text` or because it began with a space.
  return !unsure || running.some(({ args }) => accountsFor(`${text} ${unsure}`, args));
}

const stoppedIn = (processes: ListedProcess[]): number[] =>
  processes.filter(({ stopped }) => stopped).map(({ pid }) => pid);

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
  for (const name of ['TEXT', 'NOTE', 'SHELL', 'UNSURE', 'FAILED']) {
    delete process.env[`SIDEMIND_${name}`];
  }
  // These signals are meant for the command, and we must outlive it.
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGHUP', 'SIGTSTP']) process.on(signal, () => {});
  const pid = Number(SIDEMIND_SHELL);
  const shell = pid > 0 ? findProcess(pid) : undefined;
  if (!note || !shell) {
    throw new InputError('This is for the shell hook. See: sidemind init --help');
  }
  const { birthtimeMs, mtimeMs } = statSync(note);
  process.on('exit', () => rmSync(note, { force: true }));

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
  const isTooEarlyToShow = (): boolean => !rerun && age() < afterMs;
  await waitUntil(() => !isTooEarlyToShow() || endSoFar(), { everyMs: POLL_MS });
  if (isTooEarlyToShow()) process.exit(0);

  const children = descendantsOf(pid);
  const running = children.filter(({ stopped }) => !stopped);
  if (!resumes && !isWorthShowing(text, running, unsure)) process.exit(0);

  const home = homeFolder();
  const stoppedBefore = stoppedIn(children);
  const processes = running.map((each) => each.pid).slice(0, 100);
  const reporter = new Reporter({
    label: labelOf(text),
    folder: currentFolder(),
    identity: [text.trim()],
    shell: { processes, resumes },
    afterMs: Math.max(0, afterMs - age()),
    ageMs: age(),
    startsNoApp: resumes || wasQuit(home) || !isComeAndGoOn(home),
  });
  const end = await waitUntil(endSoFar, { everyMs: POLL_MS });
  // fish gives no status of its own to a job that Ctrl+Z has stopped.
  const stopped = stoppedIn(descendantsOf(pid)).some((each) => !stoppedBefore.includes(each));
  if (failedMark && end.how === 'failed') writeFileSync(failedMark, '');
  else if (failedMark) rmSync(failedMark, { force: true });
  await reporter.finish(stopped ? { how: 'stopped' } : end);
  process.exit(0);
}

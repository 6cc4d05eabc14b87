// `sidemind follow`: watch.sh starts this for a line that has run for a second. It observes the line,
// hands each observation to the reducer in following.ts, and passes the outcome to telling.ts.
import { constants } from 'node:os';
import { basename, dirname } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { isLineIgnored, type Wishes } from '../../shared/shell-lines/ignoring.ts';
import { parseLine, unquoted } from '../../shared/shell-lines/line.ts';
import { isQuestion, judgeLine } from '../../shared/shell-lines/waits.ts';
import { FIT, fitOfPipeline, slowPipelinesOf } from '../../shared/shell-lines/work.ts';
import { refreshHookCopies } from '../hook/install.ts';
import { makeNamedWaitsFolder } from '../link/named-wait-files.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { readIgnoreRules } from '../store/ignore-rules.ts';
import { hasReplacedItself } from '../system/processes/linux.ts';
import { findProcess } from '../system/processes/tree.ts';
import { hashOf } from './command-hash.ts';
import { type Following, nextFollowing, type Observation, startFollowing } from './following.ts';
import { type HookInput, takeHookInput } from './hook-input.ts';
import { type Ending, Receipt } from './receipt.ts';
import { Relatives } from './relatives.ts';
import { look } from './sight.ts';
import type { Sight, Subject } from './step.ts';
import { Telling } from './telling.ts';
import { Terminal } from './terminal.ts';
import { Waker } from './waker.ts';

/** Looks grow rarer as a command goes on, between these pauses. Windows takes a second to answer. */
const PAUSE_MS =
  process.platform === 'win32' ? { least: 5000, most: 20_000 } : { least: 500, most: 5000 };
/** After Ctrl+Z, the shell's hook reports nothing of the job except the end of an `fg`, so we keep looking. */
const PAUSE_AFTER_CTRL_Z_MS = 1000;

function subjectOf(input: HookInput, estimates: EstimateStore): Subject {
  const parsed = parseLine(input.expanded);
  // `sidemind run` runs one command with no shell syntax, so the status is always that command's.
  const line = input.isWrapped ? { ...parsed, isPlain: true } : parsed;
  // Sidemind 1.1 kept an estimate under the whole line as it was typed, or under `run`'s arguments.
  const words = line.pipelines[0]?.commands[0]?.words ?? [];
  const oldHash = hashOf([
    input.folder,
    ...(input.isWrapped ? words.map(unquoted) : [input.text.trim()]),
  ]);
  const isOneCommand = slowPipelinesOf(line).length <= 1;
  return {
    ...input,
    line,
    runsOf: (folder, identity) =>
      estimates.runsOf(hashOf([folder, identity])) ??
      (isOneCommand ? estimates.runsOf(oldHash) : undefined),
  };
}

class Follower {
  readonly #input: HookInput;
  readonly #receipt: Receipt;
  readonly #relatives: Relatives;
  readonly #shell: ReturnType<typeof findProcess>;
  readonly #subject: Subject;
  readonly #telling: Telling;
  readonly #terminal = new Terminal();
  readonly #waker = new Waker();
  /** Each Ctrl+C that the terminal has seen since the last look. */
  readonly #interrupts: Observation[] = [];
  #state: Following;

  constructor(input: HookInput, receipt: Receipt) {
    const estimates = new EstimateStore(input.dataFolder);
    this.#input = input;
    this.#receipt = receipt;
    this.#relatives = new Relatives(input.shell);
    this.#shell = findProcess(input.shell);
    this.#subject = subjectOf(input, estimates);
    this.#telling = new Telling(input, this.#subject, estimates);
    this.#state = startFollowing(this.#subject);
  }

  async follow(): Promise<void> {
    const { isWrapped, expanded } = this.#input;
    const hasQuestion = this.#subject.line.pipelines.some(isQuestion);
    if (!isWrapped && !hasQuestion && judgeLine(expanded) === 'never') return;
    await this.#listen();
    while (!this.#state.isOver && this.#isWanted()) {
      const observations = this.#observe();
      if (!observations) break;
      for (const observation of observations) await this.#take(observation);
      if (this.#state.isOver) break;
      const untilListedMs = await this.#telling.tellState(this.#state);
      await this.#waker.sleep(Math.min(this.#pauseMs(), untilListedMs));
    }
    await this.#telling.withdraw();
  }

  async #listen(): Promise<void> {
    this.#terminal.on('change', () => this.#waker.wake());
    this.#terminal.on('interrupt', (group) => {
      // `sidemind run` hears of its own interruptions, and is not always the terminal's job.
      if (!this.#input.isWrapped)
        this.#interrupts.push({ type: 'interrupt', group, isCtrlC: true });
    });
    this.#waker.wakeOnChangeIn(dirname(this.#receipt.path), basename(this.#receipt.path));
    this.#waker.wakeOnChangeIn(makeNamedWaitsFolder(this.#input.dataFolder));
    if (!this.#receipt.readEnd()) await this.#terminal.start();
  }

  #wishes(): Wishes {
    const programs = this.#input.isWrapped ? '' : process.env.SIDEMIND_IGNORE;
    return { rules: readIgnoreRules(this.#input.dataFolder).rules, programs };
  }

  #isWanted(): boolean {
    const { text, shell, shellStat, name } = this.#input;
    const lines = name ? [] : [parseLine(text), this.#subject.line];
    const wishes = this.#wishes();
    if (lines.some((line) => isLineIgnored(line, wishes))) return false;
    // After `exec` has replaced the shell, no hook is left to report the end of this line.
    return (
      this.#receipt.exists && (this.#state.place !== 'line' || !hasReplacedItself(shell, shellStat))
    );
  }

  /** Undefined if what is running is not the line that we were told of. */
  #observe(): Observation[] | undefined {
    const { steps, place } = this.#state;
    const sight = look(this.#input, {
      atMs: this.#receipt.ageMs,
      mode: this.#terminal.mode,
      isRead: this.#terminal.isRead,
      wishes: this.#wishes(),
      relatives: this.#relatives,
      known: steps.at(-1)?.leaders ?? [],
    });
    if (steps.length === 0 && this.#input.unsure && !this.#fitsLine(sight)) return undefined;
    const interrupts = this.#interrupts.splice(0);
    const looked: Observation = { type: 'look', sight };
    const isShellRunning = this.#shell?.isRunning() ?? false;

    const isInLine = this.#input.isWrapped || place === 'line';
    // This is read after the look, which may have seen the next prompt or the next line.
    const ending = isInLine ? this.#receipt.readEnd() : this.#receipt.takeEndOfFg();
    const isAlive = sight.known !== 'gone';
    if (isInLine) {
      const hasLeftLine =
        !this.#input.isWrapped && isAlive && (sight.known === 'stopped' || isStop(ending));
      if (hasLeftLine)
        return [...interrupts, { type: 'look', sight: { ...sight, known: 'stopped' } }];
      if (ending) return [...interrupts, ...this.#observationsOf(ending, sight)];
      return isShellRunning ? [looked, ...interrupts] : [{ type: 'shell-gone', atMs: sight.atMs }];
    }
    // From here on, Ctrl+Z has taken the job off its line, and only an `fg` can give its status.
    if (isAlive || place !== 'foreground') return [...interrupts, looked];
    if (ending) return [...interrupts, ...this.#observationsOf(ending, sight)];
    // The job has ended under `fg`, whose status is about to come.
    return this.#receipt.awaitsFg && isShellRunning ? interrupts : [...interrupts, looked];
  }

  #observationsOf({ atMs, statuses, signal }: Ending, sight: Sight): Observation[] {
    const observations: Observation[] = [];
    if (this.#state.steps.length === 0) {
      // It was over before the first look, so only its words tell what it was.
      const unseen = { atMs, leaders: [], commands: [], verdict: 'unknown', isRaw: false } as const;
      observations.push({ type: 'look', sight: { ...sight, ...unseen, isAsking: false } });
    }
    if (signal) observations.push({ type: 'interrupt', isCtrlC: signal === 'INT' });
    return [...observations, { type: 'end', atMs, statuses }];
  }

  /**
   * Bash's hook reads the line from the history, which has the previous line if this one was kept out.
   * The text is then right only if the running processes fit it.
   */
  #fitsLine({ commands }: Sight): boolean {
    const { pipelines } = parseLine(`${this.#input.expanded}\n${this.#input.unsure}`);
    return pipelines.some((pipeline) => fitOfPipeline(pipeline, commands) === FIT.whole);
  }

  async #take(observation: Observation): Promise<void> {
    const { state, result } = nextFollowing(this.#subject, this.#state, observation);
    this.#state = state;
    if (result) await this.#telling.tellResult(result);
  }

  #pauseMs(): number {
    if (this.#state.place !== 'line') return PAUSE_AFTER_CTRL_Z_MS;
    const tenthOfAgeMs = this.#receipt.ageMs / 10;
    return Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, tenthOfAgeMs));
  }
}

/** When a job is stopped, as by Ctrl+Z, the shell's status is 128 plus the signal's number. */
function isStop(ending: Ending | undefined): boolean {
  const signals = ['SIGTSTP', 'SIGSTOP', 'SIGTTIN', 'SIGTTOU'] as const;
  return signals.some((name) => ending?.statuses?.status === 128 + constants.signals[name]);
}

export async function follow(): Promise<never> {
  const input = takeHookInput();
  if (!input.receipt || !(input.shell > 0)) {
    throw new InputError('This is for the shell hook. See: sidemind init --help');
  }
  // These signals are meant for the command, and we must outlive it.
  for (const signal of ['SIGINT', 'SIGQUIT', 'SIGHUP', 'SIGTSTP']) process.on(signal, () => {});
  refreshHookCopies(input.dataFolder);
  const receipt = new Receipt(input.receipt);
  try {
    await new Follower(input, receipt).follow();
  } finally {
    receipt.remove();
  }
  process.exit(0);
}

// Which of the listed jobs' terminals can be reached, and which of them has the keyboard.
import { type Job, needsPlayer } from '../../shared/jobs/job.ts';
import type { JobList } from './job-list.ts';
import { Terminals } from './terminals.ts';

export class WayBack {
  readonly #list: JobList;
  readonly #onKeyboardMove: () => void;
  readonly #terminals = new Terminals();
  /** By the job's ID. */
  #isReachable = new Map<string, boolean>();
  #stopWatching: (() => void) | undefined;

  constructor(list: JobList, onKeyboardMove: () => void) {
    this.#list = list;
    this.#onKeyboardMove = onKeyboardMove;
  }

  leadsTo(id: string): boolean {
    return this.#isReachable.get(id) ?? false;
  }

  /** Gives the job's terminal the keyboard, which makes its result one that has been seen. */
  async take(id: string): Promise<void> {
    const terminal = this.#list.terminalOf(id);
    if (terminal && (await this.#terminals.goTo(terminal))) this.#list.setSeen(id);
    else this.#isReachable.set(id, false);
  }

  /** Asks the desktop, and tells the list which jobs the player is looking at. */
  async look(): Promise<void> {
    const isReachable = new Map<string, boolean>();
    const attended: string[] = [];
    const lookedAt = new Set<string>();
    // A job is looked at again if it begins to ask or ends meanwhile.
    const stageOf = ({ id, asking, end }: Job): string => `${id} ${asking} ${end?.how}`;
    const nextJob = (): Job | undefined =>
      this.#list.jobs.find((job) => !lookedAt.has(stageOf(job)));
    // The list can change while the desktop answers, so it is searched afresh each time.
    for (let job = nextJob(); job; job = nextJob()) {
      lookedAt.add(stageOf(job));
      const terminal = this.#list.terminalOf(job.id);
      if (!terminal) continue;
      const hasNews = job.asking || job.isUnseen;
      const wasReachable = hasNews ? undefined : this.#isReachable.get(job.id);
      isReachable.set(job.id, wasReachable ?? (await this.#terminals.canGoTo(terminal)));
      if (hasNews && (await this.#terminals.hasKeyboard(terminal))) attended.push(job.id);
    }
    this.#isReachable = isReachable;
    this.#list.attend(attended);
    this.#watchWhile(this.#list.jobs.some((job) => job.asking || needsPlayer(job)));
  }

  #watchWhile(isWanted: boolean): void {
    if (isWanted) {
      this.#stopWatching ??= this.#terminals.watch(this.#onKeyboardMove);
    } else {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    }
  }
}

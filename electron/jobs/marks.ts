// Puts the waits that `sidemind begin`, `ask` and `end` mark on the list of jobs.
import { randomUUID } from 'node:crypto';
import type { JobEnd } from '../../shared/jobs/job.ts';
import { signOfAllowedTool } from './allowed-tool.ts';
import type { JobList } from './job-list.ts';
import { readMarks, removeMark, writeSign } from '../link/mark-files.ts';
import { askingMs, hasFallenSilent, isAsking, LONGEST_MARK_MS, type Mark } from '../link/mark.ts';
import { findProcess } from '../system/processes.ts';

/** A result this old was left for an app that never started, and is no news any more. */
const STALE_RESULT_MS = 60_000;
const LOOK_AT_ASSISTANT_MS = 2000;

interface ListedMark {
  mark: Mark;
  /** New each time that the mark is listed, as the list never takes back a job that was withdrawn. */
  readonly jobId: string;
  /** By `performance.now()`, so that setting the clock does not change its age. */
  readonly beganAt: number;
  readonly timers: NodeJS.Timeout[];
}

export class Marks {
  readonly #home: string;
  readonly #list: JobList;
  /** By the mark's ID. */
  readonly #listed = new Map<string, ListedMark>();

  constructor(home: string, list: JobList) {
    this.#home = home;
    this.#list = list;
    list.on('withdrawn', (id) => {
      const listed = [...this.#listed.values()].find(({ jobId }) => jobId === id);
      if (listed) this.#forget(listed);
    });
  }

  /** Brings the list up to date with the files. */
  catchUp(): void {
    const marks = readMarks(this.#home);
    for (const [id, { jobId }] of this.#listed) {
      // A second `begin` has replaced it.
      if (!marks.some((mark) => mark.id === id)) this.#list.withdraw(jobId);
    }
    for (const mark of marks) {
      const listed = this.#listed.get(mark.id);
      if (listed) this.#update(listed, mark);
      else this.#takeNew(mark);
    }
  }

  #takeNew(mark: Mark): void {
    const { id, beganAt, end } = mark;
    const now = Date.now();
    const ageMs = Math.max(0, (end?.at ?? now) - beganAt);
    const assistant = mark.assistant === undefined ? undefined : findProcess(mark.assistant);
    const isAbandoned = ageMs >= LONGEST_MARK_MS || (mark.assistant !== undefined && !assistant);
    if (end ? now - end.at > STALE_RESULT_MS : isAbandoned) {
      removeMark(this.#home, mark);
      return;
    }
    if (hasFallenSilent(mark, now)) return;

    const listed: ListedMark = {
      mark,
      jobId: randomUUID(),
      beganAt: performance.now() - ageMs,
      timers: [setTimeout(() => this.#finish(listed, { how: 'lost' }), LONGEST_MARK_MS - ageMs)],
    };
    this.#listed.set(id, listed);
    if (assistant) this.#watch(listed, () => assistant.isRunning());
    if (end) this.#finish(listed, end);
    else this.#report(listed);
  }

  #update(listed: ListedMark, mark: Mark): void {
    const hasChanged = isAsking(mark) !== isAsking(listed.mark);
    listed.mark = mark;
    if (mark.end) this.#finish(listed, mark.end);
    else if (hasChanged) this.#report(listed);
  }

  #watch(listed: ListedMark, isRunning: () => boolean): void {
    let wasGone = false;
    const look = (): void => {
      if (wasGone) {
        this.#finish(listed, { how: 'lost' });
      } else if (hasFallenSilent(listed.mark, Date.now())) {
        // Its files stay, so that it comes back with its next sign.
        this.#letGo(listed);
        this.#list.withdraw(listed.jobId);
      } else {
        // An assistant's last hooks outlive it, and have until the next look to give the result.
        wasGone = !isRunning();
        this.#noticeAnswer(listed.mark);
      }
    };
    listed.timers.push(setInterval(look, LOOK_AT_ASSISTANT_MS));
  }

  #noticeAnswer(mark: Mark): void {
    const sign = signOfAllowedTool(mark);
    if (!sign) return;
    try {
      writeSign(this.#home, sign);
    } catch {
      // The hook at the end of the tool says the same.
      return;
    }
    this.catchUp();
  }

  #finish(listed: ListedMark, { how, exitCode, isCtrlC }: JobEnd): void {
    this.#report(listed, { how, exitCode, isCtrlC });
    this.#forget(listed);
  }

  #report({ mark, jobId, beganAt }: ListedMark, end?: JobEnd): void {
    const { label, folder, terminal, longAfterMs, usualMs } = mark;
    const elapsedMs = performance.now() - beganAt - askingMs(mark, Date.now());
    this.#list.put({
      id: jobId,
      source: 'begin',
      label,
      folder,
      terminal,
      // One assistant's turn is no rerun of another's in the same folder.
      hashes: [mark.assistant === undefined ? mark.hash : mark.key],
      longAfterMs,
      usualMs,
      elapsedMs: Math.max(0, Math.round(elapsedMs)),
      isAsking: isAsking(mark) && !end,
      end,
    });
  }

  #letGo({ mark, timers }: ListedMark): void {
    for (const timer of timers) clearTimeout(timer);
    this.#listed.delete(mark.id);
  }

  #forget(listed: ListedMark): void {
    this.#letGo(listed);
    removeMark(this.#home, listed.mark);
  }
}

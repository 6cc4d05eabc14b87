// Puts the waits that `sidemind begin` and `sidemind end` mark on the list of jobs.
import type { JobEnd } from '../../shared/jobs/job.ts';
import type { JobList } from './job-list.ts';
import { LONGEST_MARK_MS, type Mark, readMarks, removeMark } from '../link/mark-files.ts';

/** A result this old was left for an app that never started, and is no news any more. */
const STALE_RESULT_MS = 60_000;

interface RunningMark {
  /** By `performance.now()`, so that setting the clock does not change its age. */
  readonly beganAt: number;
  readonly lostTimer: NodeJS.Timeout;
}

export class Marks {
  readonly #home: string;
  readonly #list: JobList;
  /** By ID. */
  readonly #running = new Map<string, RunningMark>();

  constructor(home: string, list: JobList) {
    this.#home = home;
    this.#list = list;
    list.on('withdrawn', (id) => {
      if (this.#running.has(id)) this.#forget(id);
    });
  }

  /** Brings the list up to date with the files. */
  catchUp(): void {
    const marks = readMarks(this.#home);
    for (const id of this.#running.keys()) {
      // A second `begin` has replaced it.
      if (!marks.some((mark) => mark.id === id)) this.#list.withdraw(id);
    }
    for (const mark of marks) {
      if (!this.#running.has(mark.id)) this.#takeNew(mark);
      else if (mark.end) this.#finish(mark, mark.end);
    }
  }

  #takeNew(mark: Mark): void {
    const { id, beganAt, end } = mark;
    const ageMs = Math.max(0, (end?.at ?? Date.now()) - beganAt);
    const isStale = end ? Date.now() - end.at > STALE_RESULT_MS : ageMs >= LONGEST_MARK_MS;
    if (isStale) {
      this.#forget(id);
      return;
    }
    const lose = (): void => this.#finish(mark, { how: 'lost' });
    const lostTimer = setTimeout(lose, LONGEST_MARK_MS - ageMs);
    this.#running.set(id, { beganAt: performance.now() - ageMs, lostTimer });
    if (end) this.#finish(mark, end);
    else this.#report(mark);
  }

  #finish(mark: Mark, { how, exitCode, isCtrlC }: JobEnd): void {
    this.#report(mark, { how, exitCode, isCtrlC });
    this.#forget(mark.id);
  }

  #report({ id, label, folder, hash, longAfterMs, usualMs }: Mark, end?: JobEnd): void {
    const running = this.#running.get(id);
    if (!running) return;
    const elapsedMs = Math.round(performance.now() - running.beganAt);
    const command = { label, folder, hashes: [hash] };
    this.#list.put({ id, ...command, source: 'begin', longAfterMs, usualMs, elapsedMs, end });
  }

  #forget(id: string): void {
    clearTimeout(this.#running.get(id)?.lostTimer);
    this.#running.delete(id);
    removeMark(this.#home, id);
  }
}

// Puts each named wait, which lasts from `sidemind begin` to `sidemind end`, on the list of jobs.
// Those commands write files, which this reads. It also ends a wait whose assistant has gone.
import { randomUUID } from 'node:crypto';
import type { JobEnd } from '../../shared/jobs/job.ts';
import { signOfAllowedTool } from './allowed-tool.ts';
import type { JobList } from './job-list.ts';
import { readNamedWaits, removeNamedWait, writeSign } from '../link/named-wait-files.ts';
import {
  askingMs,
  hasFallenSilent,
  isAsking,
  LONGEST_NAMED_WAIT_MS,
  type NamedWait,
} from '../link/named-wait.ts';
import { findProcess } from '../system/processes/tree.ts';

/** A result this old was left for an app that never started, and is no news any more. */
const STALE_RESULT_MS = 60_000;
const LOOK_AT_ASSISTANT_MS = 2000;

interface ListedNamedWait {
  wait: NamedWait;
  /** New each time that the named wait is listed, as the list never takes back a job that was withdrawn. */
  readonly jobId: string;
  /** By `performance.now()`, so that setting the clock does not change its age. */
  readonly beganAt: number;
  readonly timers: NodeJS.Timeout[];
}

export class NamedWaits {
  readonly #dataFolder: string;
  readonly #list: JobList;
  /** By the named wait's ID. */
  readonly #listed = new Map<string, ListedNamedWait>();

  constructor(dataFolder: string, list: JobList) {
    this.#dataFolder = dataFolder;
    this.#list = list;
    list.on('withdrawn', (id) => {
      const listed = [...this.#listed.values()].find(({ jobId }) => jobId === id);
      if (listed) this.#forget(listed);
    });
  }

  /** Brings the list up to date with the files. */
  catchUp(): void {
    const namedWaits = readNamedWaits(this.#dataFolder);
    for (const [id, { jobId }] of this.#listed) {
      // A second `begin` has replaced it.
      if (!namedWaits.some((wait) => wait.id === id)) this.#list.withdraw(jobId);
    }
    for (const wait of namedWaits) {
      const listed = this.#listed.get(wait.id);
      if (listed) this.#update(listed, wait);
      else this.#takeNew(wait);
    }
  }

  #takeNew(wait: NamedWait): void {
    const { id, beganAt, end } = wait;
    const now = Date.now();
    const ageMs = Math.max(0, (end?.at ?? now) - beganAt);
    const assistant = wait.assistant === undefined ? undefined : findProcess(wait.assistant);
    const isAbandoned =
      ageMs >= LONGEST_NAMED_WAIT_MS || (wait.assistant !== undefined && !assistant);
    const isObsolete = end ? now - end.at > STALE_RESULT_MS : isAbandoned;
    if (isObsolete) {
      removeNamedWait(this.#dataFolder, wait);
      return;
    }
    if (hasFallenSilent(wait, now)) return;

    const listed: ListedNamedWait = {
      wait,
      jobId: randomUUID(),
      beganAt: performance.now() - ageMs,
      timers: [
        setTimeout(() => this.#finish(listed, { how: 'lost' }), LONGEST_NAMED_WAIT_MS - ageMs),
      ],
    };
    this.#listed.set(id, listed);
    if (assistant) this.#watchAssistant(listed, () => assistant.isRunning());
    if (end) this.#finish(listed, end);
    else this.#report(listed);
  }

  #update(listed: ListedNamedWait, wait: NamedWait): void {
    const hasChanged = isAsking(wait) !== isAsking(listed.wait);
    listed.wait = wait;
    if (wait.end) this.#finish(listed, wait.end);
    else if (hasChanged) this.#report(listed);
  }

  #watchAssistant(listed: ListedNamedWait, isRunning: () => boolean): void {
    let wasGone = false;
    const look = (): void => {
      if (wasGone) {
        this.#finish(listed, { how: 'lost' });
      } else if (hasFallenSilent(listed.wait, Date.now())) {
        // Its files stay, so that it comes back with its next sign.
        this.#stopTracking(listed);
        this.#list.withdraw(listed.jobId);
      } else {
        // An assistant's last hooks outlive it, and have until the next look to give the result.
        wasGone = !isRunning();
        this.#noticeAnswer(listed.wait);
      }
    };
    listed.timers.push(setInterval(look, LOOK_AT_ASSISTANT_MS));
  }

  #noticeAnswer(wait: NamedWait): void {
    const sign = signOfAllowedTool(wait);
    if (!sign) return;
    try {
      writeSign(this.#dataFolder, sign);
    } catch {
      // The assistant's own hook gives the same sign when the tool ends.
      return;
    }
    this.catchUp();
  }

  #finish(listed: ListedNamedWait, { how, exitCode, isCtrlC }: JobEnd): void {
    this.#report(listed, { how, exitCode, isCtrlC });
    this.#forget(listed);
  }

  #report({ wait, jobId, beganAt }: ListedNamedWait, end?: JobEnd): void {
    const { label, folder, terminal, longAfterMs, usualMs } = wait;
    const elapsedMs = performance.now() - beganAt - askingMs(wait, Date.now());
    this.#list.put({
      id: jobId,
      source: 'begin',
      label,
      folder,
      terminal,
      // Jobs that share a hash count as reruns. The key keeps two assistants in one folder apart.
      hashes: [wait.assistant === undefined ? wait.hash : wait.key],
      longAfterMs,
      usualMs,
      elapsedMs: Math.max(0, Math.round(elapsedMs)),
      isAsking: isAsking(wait) && !end,
      end,
    });
  }

  #stopTracking({ wait, timers }: ListedNamedWait): void {
    for (const timer of timers) clearTimeout(timer);
    this.#listed.delete(wait.id);
  }

  #forget(listed: ListedNamedWait): void {
    this.#stopTracking(listed);
    removeNamedWait(this.#dataFolder, listed.wait);
  }
}

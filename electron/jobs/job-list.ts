// The jobs on the strip. The rules are in job-states.ts; this adds the clock, sockets and the file.
import { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import { printable } from '../../shared/base/text.ts';
import { usualDuration } from '../../shared/formats/estimates.ts';
import type { JobReport } from '../../shared/protocol/calls.ts';
import { type Job, LONGEST_LABEL } from '../../shared/protocol/jobs.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import type { Report } from '../store/stored-file.ts';
import { localNow } from '../system/clock.ts';
import {
  ageOf,
  type Entries,
  type Entry,
  isLong,
  type JobNews,
  type ListEffect,
  type ListEvent,
  nextDeadline,
  nextEntries,
} from './job-states.ts';
import { TimedMachine } from './timed-machine.ts';

const LONGEST_FOLDER = 4096;

/**
 * Emits `change` whenever the jobs have changed, and `end` for a result that the player should be
 * told of. A label can be private, so it is held in memory and never saved.
 */
export class JobList extends EventEmitter<{ change: []; end: [Job]; withdrawn: [id: string] }> {
  readonly #machine = new TimedMachine<Entries, ListEvent, ListEffect>({
    initial: [],
    next: nextEntries,
    wakeAt: nextDeadline,
    perform: (effect) => this.#perform(effect),
  });
  readonly #isUnwanted: (label: string) => boolean;
  /** The IDs of withdrawn jobs, which may still send news. */
  readonly #withdrawn = new Set<string>();
  /** A pass keeps the estimate that it ran against, and is not compared with itself. */
  readonly #estimatesBeforePass = new WeakMap<JobNews, number | null>();
  readonly #estimates: EstimateStore;

  /** A job whose label `isUnwanted` is never listed, unless it is a download. */
  constructor(home: string, report: Report, isUnwanted: (label: string) => boolean = () => false) {
    super();
    this.#isUnwanted = isUnwanted;
    this.#estimates = new EstimateStore(home, report);
  }

  /** The one for the strip comes first. */
  get jobs(): Job[] {
    return this.#machine.state.map((entry) => this.#jobOf(entry));
  }

  get newestFirst(): Job[] {
    const beganAt = ({ heardAt, news }: Entry): number => heardAt - news.elapsedMs;
    const entries = this.#machine.state.toSorted((a, b) => beganAt(b) - beganAt(a));
    return entries.map((entry) => this.#jobOf(entry));
  }

  /** News from the command, which keeps its connection open for as long as the job runs. */
  receive(news: JobReport, connection: Socket): void {
    this.put(news);
    if (news.end) return;
    connection.once('close', () => this.#machine.send({ type: 'disconnected', news }));
  }

  put(news: JobNews): void {
    if (this.#withdrawn.has(news.id)) return;
    const isListed = this.#machine.state.some((entry) => entry.news.id === news.id);
    if (!isListed && !news.download && this.#isUnwanted(news.label)) return;
    this.#machine.send({ type: 'reported', news });
  }

  /** Takes a job off the list without a result, and ignores its later news. */
  withdraw(id: string): void {
    this.#withdrawn.add(id);
    this.#machine.send({ type: 'withdrawn', id });
    this.emit('withdrawn', id);
  }

  /** Call this when `isUnwanted` has changed. It always emits `change`. */
  withdrawUnwanted(): void {
    const unwanted = this.#machine.state.filter(
      ({ news, command }) => !news.download && this.#isUnwanted(command.label),
    );
    for (const { news } of unwanted) this.withdraw(news.id);
    if (unwanted.length === 0) this.emit('change');
  }

  /** Without an ID, it dismisses every result. Of the running jobs, only a mark can be dismissed. */
  dismiss(id?: string): void {
    const news = this.#machine.state.find((entry) => entry.news.id === id)?.news;
    if (news?.isMark && !news.end) this.withdraw(news.id);
    else this.#machine.send({ type: 'dismissed', id });
  }

  #perform(effect: ListEffect): void {
    switch (effect.type) {
      case 'record-duration':
        this.#estimatesBeforePass.set(
          effect.news,
          usualDuration(this.#estimates.runsOf(effect.hash)),
        );
        this.#estimates.recordPass(effect.hash, effect.ms);
        break;
      case 'tell-result':
        this.emit('end', this.#jobOf(effect.entry));
        break;
      case 'changed':
        this.emit('change');
        break;
    }
  }

  #jobOf(entry: Entry): Job {
    const now = performance.now();
    const { id, isAfterChosen, isMark, download, end } = entry.news;
    const { label, folder = '' } = entry.command;
    return {
      id,
      label: printable(label, LONGEST_LABEL),
      folder: printable(folder, LONGEST_FOLDER),
      elapsedMs: ageOf(entry, now),
      usualMs: this.#estimateOf(entry),
      long: isLong(entry, now),
      isAfterChosen,
      isMark,
      download,
      end: end ? { ...end, at: localNow(now - entry.heardAt) } : null,
    };
  }

  #estimateOf({ news, command }: Entry): number | null {
    const beforePass = this.#estimatesBeforePass.get(news);
    if (beforePass !== undefined) return beforePass;
    return command.hash ? usualDuration(this.#estimates.runsOf(command.hash)) : null;
  }
}

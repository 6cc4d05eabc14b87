import type { Socket } from 'node:net';
import { join } from 'node:path';
import { printable } from '../../shared/base/text.ts';
import {
  type Durations,
  durationsFormat,
  mergeDurations,
  usualDuration,
  withRun,
} from '../../shared/formats/durations.ts';
import type { JobReport } from '../../shared/protocol/calls.ts';
import { type Job, type JobEnd, LONGEST_LABEL } from '../../shared/protocol/jobs.ts';
import { type Report, StoredFile } from '../store/stored-file.ts';
import { FILES } from '../system/home.ts';

const RESULTS_KEPT = 200;

/** The jobs on the strip. Their labels are held here in memory and nowhere else. */
export class JobList {
  /** The latest news first. */
  jobs: readonly Job[] = [];
  readonly #file: StoredFile<Durations>;
  readonly #onChange: (job: Job) => void;
  #loaded: Durations | undefined;

  constructor(home: string, report: Report, onChange: (job: Job) => void) {
    this.#file = new StoredFile(join(home, FILES.durations), durationsFormat, report, {
      merge: mergeDurations,
      adopt: (merged) => (this.#loaded = merged),
    });
    this.#onChange = onChange;
  }

  /** A running job is an open connection: if that closes without a result, the job is lost. */
  receive({ id, label, hash, elapsedMs, end }: JobReport, connection: Socket): void {
    const job: Job = {
      id,
      label: printable(label, LONGEST_LABEL),
      startedAt: Date.now() - elapsedMs,
      usualMs: hash ? usualDuration(this.#durations, hash) : null,
      end: null,
    };
    if (end) {
      this.#finish(job, end, elapsedMs);
      if (end.how === 'passed' && hash) {
        this.#loaded = withRun(this.#durations, hash, elapsedMs);
        this.#file.saveNow(this.#loaded);
      }
    } else {
      this.#put(job);
      connection.once('close', () => {
        if (this.jobs.includes(job)) this.#finish(job, { how: 'lost' }, Date.now() - job.startedAt);
      });
    }
  }

  /** Without an id, every result. A running job cannot be dismissed. */
  dismiss(id?: string): void {
    this.jobs = this.jobs.filter((job) => !job.end || (id !== undefined && job.id !== id));
  }

  /** Read on first use, so that start-up does not pay for it. */
  get #durations(): Durations {
    return (this.#loaded ??= this.#file.load() ?? { commands: [] });
  }

  #finish(job: Job, end: JobEnd, durationMs: number): void {
    this.#put({ ...job, end: { ...end, durationMs } });
  }

  #put(job: Job): void {
    let results = 0;
    this.jobs = [job, ...this.jobs.filter(({ id }) => id !== job.id)].filter(
      ({ end }) => !end || ++results <= RESULTS_KEPT,
    );
    this.#onChange(job);
  }
}

import { EventEmitter } from 'node:events';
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
import { isFailure, type Job, LONGEST_LABEL } from '../../shared/protocol/jobs.ts';
import { type Report, StoredFile } from '../store/stored-file.ts';
import { localNow } from '../system/clock.ts';
import { FILES } from '../system/home.ts';

const RESULTS_KEPT = 200;
/** How long a result has the strip while another job is running. */
const HEADLINE_MS = 3000;
/** How long anything but a failure is kept. */
const EXPIRY_MS = 30_000;
/** A stopped job waits longer, for `fg`. It may have been killed, or gone on in the background. */
const STOPPED_MS = 600_000;

export type Sighting = Omit<JobReport, 'type'> & Pick<Job, 'download'>;

interface Entry {
  readonly report: Sighting;
  /** By `performance.now()`, which setting the clock does not move. */
  readonly heardAt: number;
  /** For a job that `fg` has resumed: how long it had run before it was stopped. */
  readonly earlierMs: number;
  readonly timers: NodeJS.Timeout[];
}

/** Two runs of one command in one folder. A quick run has no hash to go by. */
const isRerun = (a: Sighting, b: Sighting): boolean =>
  a.label === b.label && a.folder === b.folder && (!a.hash || !b.hash || a.hash === b.hash);

/** The jobs on the strip. Their labels are held here in memory and nowhere else. */
export class JobList extends EventEmitter<{ change: []; long: [Job]; end: [Job] }> {
  /** The one for the strip first, then the latest news. */
  #entries: readonly Entry[] = [];
  readonly #file: StoredFile<Durations>;
  #loaded: Durations | undefined;

  constructor(home: string, report: Report) {
    super();
    this.#file = new StoredFile(join(home, FILES.durations), durationsFormat, report, {
      merge: mergeDurations,
      adopt: (merged) => (this.#loaded = merged),
    });
  }

  get jobs(): Job[] {
    return this.#entries.map((entry) => this.#jobOf(entry));
  }

  get newestFirst(): Job[] {
    const began = ({ heardAt, report }: Entry): number => heardAt - report.elapsedMs;
    return this.#entries.toSorted((a, b) => began(b) - began(a)).map((entry) => this.#jobOf(entry));
  }

  /** A running job is an open connection: if that closes without a result, the job is lost. */
  receive(report: JobReport, connection: Socket): void {
    const entry = this.put(report);
    if (!entry || report.end) return;
    connection.once('close', () => {
      const elapsedMs = Math.round(report.elapsedMs + performance.now() - entry.heardAt);
      if (this.#entries.includes(entry)) this.put({ ...report, elapsedMs, end: { how: 'lost' } });
    });
  }

  put(sighting: Sighting): Entry | undefined {
    const known = this.#entries.find(({ report }) => report.id === sighting.id);
    const entry = this.#entryFor(sighting, known);
    if (!entry) return undefined;
    const { report } = entry;
    const { end, hash, elapsedMs, longAfterMs = 0 } = report;
    if (known && !known.report.end && !end) this.#replace(known, entry);
    else {
      this.#drop(
        (other) =>
          other === known || Boolean(end && other.report.end && isRerun(other.report, report)),
      );
      let results = 0;
      this.#entries = [entry, ...this.#entries].filter(
        (each) => !each.report.end || ++results <= RESULTS_KEPT,
      );
    }

    const job = this.#jobOf(entry);
    if (end?.how === 'passed' && hash)
      this.#file.saveNow((this.#loaded = withRun(this.#durations, hash, job.elapsedMs)));
    const later = (ms: number, action: () => void): number =>
      entry.timers.push(setTimeout(action, ms));
    if (job.long) this.emit('long', job);
    else if (!end) later(longAfterMs - elapsedMs, () => this.emit('long', this.#jobOf(entry)));
    if (end) {
      later(HEADLINE_MS, () => this.#giveWay(entry));
      if (!isFailure(job))
        later(end.how === 'stopped' ? STOPPED_MS : EXPIRY_MS, () => this.dismiss(job.id));
      if (job.long || !report.shell) this.emit('end', job);
    }
    this.emit('change');
    return entry;
  }

  /** Without an id, every result. A running job cannot be dismissed. */
  dismiss(id?: string): void {
    this.#drop(({ report }) => Boolean(report.end) && (id === undefined || report.id === id));
    this.#leadWithRunning();
    this.emit('change');
  }

  /** What `fg` brings back is a stopped job with the same processes, or nothing that we have shown. */
  #entryFor(report: Sighting, known: Entry | undefined): Entry | undefined {
    const fresh = { report, heardAt: performance.now(), earlierMs: 0, timers: [] };
    // The hook reports a quick command only to put right the failure of its last run.
    const quick =
      report.shell && !report.shell.resumes && report.elapsedMs < (report.longAfterMs ?? 0);
    if (
      quick &&
      report.end &&
      !known &&
      !this.#entries.some((other) => other.report.end && isRerun(other.report, report))
    )
      return undefined;
    if (!report.shell?.resumes) return fresh;
    const stopped =
      known ??
      this.#entries.find(
        ({ report: { end, shell } }) =>
          end?.how === 'stopped' &&
          shell?.processes.some((pid) => report.shell?.processes.includes(pid)),
      );
    if (!stopped) return undefined;
    if (!known) this.#drop((entry) => entry === stopped);
    const { label, folder, hash, elapsedMs } = stopped.report;
    return {
      ...fresh,
      report: { ...report, label, folder, hash },
      earlierMs: stopped.earlierMs + (known ? 0 : elapsedMs),
    };
  }

  #jobOf({ report, heardAt, earlierMs }: Entry): Job {
    const { id, label, folder = '', hash, download, end, longAfterMs = 0 } = report;
    const sinceMs = performance.now() - heardAt;
    const elapsedMs = Math.round(earlierMs + report.elapsedMs + (end ? 0 : sinceMs));
    return {
      id,
      label: printable(label, LONGEST_LABEL),
      folder: printable(folder, 4096),
      elapsedMs,
      usualMs: hash ? usualDuration(this.#durations, hash) : null,
      long: elapsedMs >= longAfterMs,
      download,
      end: end ? { ...end, at: localNow(sinceMs) } : null,
    };
  }

  /** Read on first use, so that start-up does not pay for it. */
  get #durations(): Durations {
    return (this.#loaded ??= this.#file.load() ?? { commands: [] });
  }

  #giveWay(result: Entry): void {
    if (this.#entries[0] === result) this.#leadWithRunning();
    this.emit('change');
  }

  #leadWithRunning(): void {
    const first = this.#entries.find(({ report }) => !report.end);
    if (first) this.#entries = [first, ...this.#entries.filter((entry) => entry !== first)];
  }

  #replace(old: Entry, entry: Entry): void {
    old.timers.forEach(clearTimeout);
    this.#entries = this.#entries.map((each) => (each === old ? entry : each));
  }

  #drop(unwanted: (entry: Entry) => boolean): void {
    for (const entry of this.#entries.filter(unwanted)) entry.timers.forEach(clearTimeout);
    this.#entries = this.#entries.filter((entry) => !unwanted(entry));
  }
}

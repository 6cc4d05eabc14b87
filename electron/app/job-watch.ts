import { app } from 'electron';
import { type Sentence, verbatim } from '../../shared/base/sentence.ts';
import type { Settings } from '../../shared/play/settings.ts';
import { describeJob } from '../../shared/protocol/job-words.ts';
import { isFailure, isOwnDoing, type Job } from '../../shared/protocol/jobs.ts';
import { Downloads } from '../jobs/downloads.ts';
import { JobList } from '../jobs/job-list.ts';
import { Notifier } from '../jobs/notifier.ts';
import { causeOf } from '../system/errors.ts';
import type { FloatingWindow } from '../window/floating-window.ts';

/** What the jobs need from the rest of the app. */
export interface JobWatchHost {
  readonly home: string;
  readonly window: FloatingWindow;
  /** Whether a job started the app, and not the player. */
  readonly background: boolean;
  settings(): Settings;
  /** Puts a sentence in the message area. */
  say(notice: Sentence): void;
  report(trouble: Sentence | string): void;
  redraw(): void;
  /** Brings the window to the player, ready to type. */
  summon(): void;
}

const LINGER_MS = 5000;

/** Has the window come with a wait and leave with it, and sees that a result is noticed. */
export class JobWatch {
  readonly list: JobList;
  readonly #window: FloatingWindow;
  readonly #host: JobWatchHost;
  readonly #notifier: Notifier;
  readonly #downloads = new Downloads((sighting) => this.list.put(sighting));
  #followsDownloads = false;
  /** Each job brings the window once, so that Escape is not argued with. */
  #cameFor = new Set<string>();
  /** Failures that were on show when the player last touched the window. */
  #seen = new Set<string>();
  /** `guest`: a job brought it, and the player has not touched it. `banished`: they hid it. */
  #standing: 'guest' | 'wanted' | 'banished';
  #leaving: NodeJS.Timeout | undefined;

  constructor(host: JobWatchHost) {
    const { home, window, background, summon } = host;
    this.#host = host;
    this.#window = window;
    this.#standing = background ? 'guest' : 'wanted';
    this.#notifier = new Notifier(summon, () => window.browser.flashFrame(true));
    const onceOpen = (action: () => unknown): void =>
      void window.opened.then(() => window.browser.isDestroyed() || action());
    this.list = new JobList(home, host.report)
      .on('long', (job) => onceOpen(() => this.#come(job)))
      .on('end', (job) => onceOpen(() => this.#tellResult(job)))
      .on('change', () => onceOpen(() => this.#thinkOfLeaving()))
      .on('change', host.redraw);
    window.browser.on('focus', () => this.touched());
    app.on('will-quit', () => this.#notifier.keepOnly([]));
  }

  touched(): void {
    if (this.#window.isShowing)
      this.#seen = new Set(this.list.jobs.filter(isFailure).map(({ id }) => id));
    if (this.#standing === 'guest' || this.#window.isShowing) this.#standing = 'wanted';
  }

  /** Hides the window in a way that no job undoes. */
  banish(): void {
    this.#standing = 'banished';
    this.#window.hide();
  }

  followSettings(): void {
    const wanted = this.#host.settings().followDownloads;
    if (wanted === this.#followsDownloads) return;
    this.#followsDownloads = wanted;
    try {
      this.#downloads.follow(wanted ? app.getPath('downloads') : undefined);
    } catch (error) {
      this.#host.report(`Cannot follow the Downloads folder: ${causeOf(error)}.`);
    }
  }

  #come({ id, end }: Job): void {
    if (this.#cameFor.has(id)) return;
    this.#cameFor.add(id);
    const unwanted =
      this.#standing === 'banished' || !this.#host.settings().comeAndGo || (end && isOwnDoing(end));
    if (unwanted || this.#window.isShowing) return;
    this.#standing = 'guest';
    this.#stay();
    void this.#window.show({ focus: false });
  }

  async #tellResult(job: Job): Promise<void> {
    if (job.end && isOwnDoing(job.end)) return;
    if (this.#host.settings().rolledUp || !(await this.#window.isInSight()))
      this.#notifier.notify(job);
    else if (job.long && this.#window.hasKeyboard)
      this.#host.say(verbatim(`Your job ${describeJob(job)}. Escape goes back to work.`));
  }

  #stay(): void {
    clearTimeout(this.#leaving);
    this.#leaving = undefined;
  }

  #thinkOfLeaving(): void {
    const { jobs } = this.list;
    this.#notifier.keepOnly(jobs);
    this.#cameFor = new Set([...this.#cameFor].filter((id) => jobs.some((job) => job.id === id)));
    if (jobs.some((job) => (job.long && !job.end) || (isFailure(job) && !this.#seen.has(job.id))))
      this.#stay();
    else {
      this.#leaving ??= setTimeout(() => {
        this.#leaving = undefined;
        if (this.#standing === 'guest' && this.#host.settings().comeAndGo) this.#window.hide();
      }, LINGER_MS);
    }
  }
}

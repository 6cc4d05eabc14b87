// Connects the jobs to the window and the desktop. The rules are in jobs/presence.ts.
import { app } from 'electron';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Settings } from '../../shared/play/settings.ts';
import { jobEndedDuringPlay } from '../../shared/words/jobs.ts';
import type { Job } from '../../shared/jobs/job.ts';
import { Downloads } from '../jobs/downloads.ts';
import { JobList } from '../jobs/job-list.ts';
import { Marks } from '../jobs/marks.ts';
import { Notifier } from '../jobs/notifier.ts';
import {
  type Facts,
  howToTell,
  initialPresence,
  nextPresence,
  type Presence,
  type PresenceEffect,
  type PresenceEvent,
} from '../jobs/presence.ts';
import { TimedMachine } from '../jobs/timed-machine.ts';
import { describeCause } from '../system/causes.ts';
import type { FloatingWindow } from '../window/floating-window.ts';

/** What the jobs need from the rest of the app. */
export interface JobWatchHost {
  readonly home: string;
  readonly window: FloatingWindow;
  /** Whether a job started the app, and not the player. */
  readonly background: boolean;
  settings(): Settings;
  /** Whether the player has asked that jobs with this label are not followed. */
  isIgnored(label: string): boolean;
  /** Puts a sentence in the message area. */
  say(notice: Sentence): void;
  /** Suggests something to play for a wait of this length. */
  offerGame(ms: number): void;
  report(trouble: Sentence): void;
  redraw(): void;
  /** Brings the window to the player, ready to type. */
  summon(): void;
}

/** Shows the window while a long job runs, hides it afterwards, and tells the player the result. */
export class JobWatch {
  readonly list: JobList;
  readonly marks: Marks;
  readonly #host: JobWatchHost;
  readonly #window: FloatingWindow;
  readonly #presence: TimedMachine<Presence, PresenceEvent, PresenceEffect>;
  readonly #notifier: Notifier;
  readonly #downloads = new Downloads((news) => this.list.put(news));
  #followsDownloads = false;
  /** Resolves when the window that a job last called is on screen, or has stayed away. */
  #arrival = Promise.resolve();

  constructor(host: JobWatchHost) {
    const { window } = host;
    this.#host = host;
    this.#window = window;
    this.#notifier = new Notifier(host.summon);
    this.#presence = new TimedMachine({
      initial: initialPresence(host.background),
      next: (presence, event, now) => nextPresence(presence, event, this.#factsAt(now)),
      wakeAt: ({ reviewAt }) => reviewAt,
      perform: (effect) => this.#perform(effect),
    });

    this.list = new JobList((label) => host.isIgnored(label));
    this.list.on('end', (job) => void this.#tellResult(job));
    this.list.on('change', () => void this.#followJobs());
    this.list.on('change', host.redraw);
    this.marks = new Marks(host.home, this.list);
    // By then the app is listening, so any later mark is announced.
    void window.opened.then(() => this.marks.catchUp());
    window.browser.on('focus', () => this.touched());
    app.on('will-quit', () => this.#notifier.keepOnly([]));
  }

  /** Takes note that the player has used the window. */
  touched(): void {
    this.#presence.send({ type: 'touched' });
  }

  /** Hides the window, and keeps jobs from showing it until the player does. */
  banish(): void {
    this.#presence.send({ type: 'banished' });
  }

  followSettings(): void {
    const { followDownloads } = this.#host.settings();
    if (followDownloads === this.#followsDownloads) return;
    this.#followsDownloads = followDownloads;
    try {
      this.#downloads.follow(followDownloads ? app.getPath('downloads') : undefined);
    } catch (error) {
      this.#host.report(sentence('jobs-downloads-unreadable', { cause: describeCause(error) }));
    }
  }

  #factsAt(now: number): Facts {
    return {
      now,
      jobs: this.list.jobs,
      settings: this.#host.settings(),
      isShowing: this.#window.isShowing,
    };
  }

  #perform(effect: PresenceEffect): void {
    switch (effect.type) {
      case 'show':
        this.#arrival = this.#visit();
        break;
      case 'hide':
        this.#window.hide();
        break;
      case 'leave-notice':
        // Where there are no notifications, only the window can show the failure.
        this.#notifier.notify(effect.job, () => void this.#window.show({ focus: false }));
        break;
    }
  }

  async #visit(): Promise<void> {
    if (await this.#window.isFullScreenInFront()) return;
    // The job may have been withdrawn while the desktop was being asked.
    if (this.#presence.state.phase !== 'visiting') return;
    await this.#window.show({ focus: false });
    const job = this.list.newestFirst.find(({ end, long }) => long && !end);
    if (job?.usualMs) this.#host.offerGame(job.usualMs - job.elapsedMs);
  }

  async #seesStrip(): Promise<boolean> {
    if (this.#host.settings().rolledUp || !(await this.#window.isInSight())) return false;
    return !(await this.#window.isFullScreenInFront());
  }

  async #followJobs(): Promise<void> {
    await this.#window.opened;
    if (this.#window.browser.isDestroyed()) return;
    this.#notifier.keepOnly(this.list.jobs);
    this.#presence.send({ type: 'jobs-changed' });
  }

  async #tellResult(job: Job): Promise<void> {
    // The result itself may bring the window, and then needs no notification.
    await this.#followJobs();
    await this.#arrival;
    const seesStrip = await this.#seesStrip();
    const { browser } = this.#window;
    if (browser.isDestroyed() || !job.end) return;
    const how = howToTell(job, { seesStrip, hasKeyboard: this.#window.hasKeyboard });
    if (how === 'notification') this.#notifier.notify(job, () => browser.flashFrame(true));
    if (how === 'message') this.#host.say(jobEndedDuringPlay(job.end, job.elapsedMs));
  }
}

// Looks at the desktop whenever the jobs change, asks shared/jobs/presence.ts what should show, and
// has that shown.
import { app } from 'electron';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { type Job, needsPlayer, newlyUnseen } from '../../shared/jobs/job.ts';
import {
  type Facts,
  FIRST_PRESENCE,
  nextPresence,
  type OnShow,
  onShow,
  type PresenceEvent,
} from '../../shared/jobs/presence.ts';
import type { Settings } from '../../shared/play/settings.ts';
import { Downloads } from '../jobs/downloads.ts';
import { JobList } from '../jobs/job-list.ts';
import { NamedWaits } from '../jobs/named-waits.ts';
import { WayBack } from '../jobs/way-back.ts';
import { Alarm } from '../system/alarm.ts';
import { describeCause } from '../system/causes.ts';
import { FrontWindows } from '../window/front-windows.ts';
import type { Rect } from '../window/geometry.ts';

/** What the jobs need from the rest of the app. */
export interface JobWatchHost {
  readonly dataFolder: string;
  settings(): Settings;
  /** Whether the player has asked that jobs with this label are not followed. */
  isIgnored(label: string): boolean;
  boardState(): Promise<Facts['board']>;
  tickerBounds(): Rect;
  /** `news` has the results and questions that have just come. */
  show(shown: OnShow, news: readonly Job[]): void;
  report(trouble: Sentence): void;
}

export class JobWatch {
  readonly list: JobList;
  readonly namedWaits: NamedWaits;
  readonly #host: JobWatchHost;
  readonly #lookAgain = (): void => this.send('facts-changed');
  readonly #wayBack: WayBack;
  readonly frontWindows = new FrontWindows(this.#lookAgain);
  readonly #alarm = new Alarm(this.#lookAgain);
  readonly #downloads = new Downloads((news) => this.list.put(news));
  /** Events wait here, since each needs answers from the desktop. The first is being handled. */
  readonly #events: PresenceEvent[] = [];
  #presence = FIRST_PRESENCE;
  #jobsShown: readonly Job[] = [];
  #followsDownloads = false;

  constructor(host: JobWatchHost) {
    this.#host = host;
    this.list = new JobList((label) => host.isIgnored(label));
    this.list.on('change', this.#lookAgain);
    this.namedWaits = new NamedWaits(host.dataFolder, this.list);
    this.#wayBack = new WayBack(this.list, this.#lookAgain);
  }

  /** The listed jobs. The one to show comes first. */
  get jobs(): Job[] {
    return this.list.jobs.map((job) => ({ ...job, canGoTo: this.#wayBack.leadsTo(job.id) }));
  }

  send(event: PresenceEvent): void {
    const lastWaiting = this.#events.slice(1).at(-1);
    // An event that is still waiting will find the newest facts anyway.
    if (lastWaiting === 'facts-changed' && event === 'facts-changed') return;
    this.#events.push(event);
    if (this.#events.length === 1) void this.#takeEvents();
  }

  /** Gives the keyboard to a job's terminal. Without an ID, to that of one that needs the player. */
  async goTo(id = this.jobs.find(needsPlayer)?.id): Promise<void> {
    if (id !== undefined) await this.#wayBack.take(id);
    this.#lookAgain();
  }

  applySettings(): void {
    const { followDownloads } = this.#host.settings();
    if (followDownloads === this.#followsDownloads) return;
    this.#followsDownloads = followDownloads;
    try {
      this.#downloads.follow(followDownloads ? app.getPath('downloads') : undefined);
    } catch (error) {
      this.#host.report(sentence('jobs-downloads-unreadable', { cause: describeCause(error) }));
    }
  }

  async #takeEvents(): Promise<void> {
    for (let event = this.#events[0]; event; event = this.#events[0]) {
      try {
        await this.#takeEvent(event);
      } catch (error) {
        // One failure must not stop the ticker for good.
        this.#host.report(describeCause(error));
      }
      this.#events.shift();
    }
  }

  async #takeEvent(event: PresenceEvent): Promise<void> {
    const facts = await this.#findFacts();
    this.#presence = nextPresence(this.#presence, event, facts);
    const shown = onShow(this.#presence, facts);
    const news = newlyUnseen(this.#jobsShown, facts.jobs);
    this.#jobsShown = facts.jobs;
    this.#alarm.set(shown.changesAt);
    this.#host.show(shown, news);
  }

  async #findFacts(): Promise<Facts> {
    const hasJobs = this.list.jobs.length > 0;
    await this.frontWindows.watch(hasJobs);
    const hasRoomForTicker =
      !hasJobs || (await this.frontWindows.leaveRoomFor(this.#host.tickerBounds()));
    const board = await this.#host.boardState();
    // This marks a result as seen if its terminal has the keyboard. It is the last thing awaited, so
    // that no new result reaches `this.jobs` unchecked.
    await this.#wayBack.look();
    const { comeAndGo, rolledUp: isRolledUp } = this.#host.settings();
    const now = performance.now();
    return { now, jobs: this.jobs, comeAndGo, isRolledUp, board, hasRoomForTicker };
  }
}

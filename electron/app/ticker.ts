// Keeps the ticker, the slim window that shows a job, in step with the jobs, and passes on what the
// player does with it. The window is made when a job first needs it.
import { Menu, screen } from 'electron';
import * as v from 'valibot';
import type { Job } from '../../shared/jobs/job.ts';
import { CHANNELS } from '../../shared/protocol/bridge.ts';
import {
  type TickerIntent,
  tickerIntentSchema,
  type TickerView,
} from '../../shared/protocol/ticker.ts';
import { type TickerActions, tickerMenu } from '../desktop/ticker-menu.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import type { Rect } from '../window/geometry.ts';
import { isFromPage, TICKER_URL } from '../window/security.ts';
import { TickerPlace } from '../window/ticker-place.ts';
import { TickerWindow } from '../window/ticker-window.ts';
import type { WindowLanguage } from './window-language.ts';

type Contents = Pick<TickerView, 'jobs' | 'news' | 'chimes'>;

export class Ticker {
  readonly #preferences: PreferencesStore;
  readonly #language: WindowLanguage;
  readonly #actions: TickerActions;
  readonly #place: TickerPlace;
  #window: TickerWindow | undefined;
  #contents: Contents = { jobs: [], news: [], chimes: false };
  /** When `#contents` were given, by `performance.now()`. */
  #contentsAt = 0;
  /** Undefined until the page has loaded. `language` is the last one that it was sent. */
  #page: { language?: string } | undefined;

  constructor(preferences: PreferencesStore, language: WindowLanguage, actions: TickerActions) {
    this.#preferences = preferences;
    this.#language = language;
    this.#actions = actions;
    this.#place = new TickerPlace(preferences);
    screen.on('display-added', () => this.#showOrHide());
    screen.on('display-removed', () => this.#showOrHide());
    screen.on('display-metrics-changed', () => this.#showOrHide());
  }

  /** Where it is, or would be. */
  get bounds(): Rect {
    return this.#place.bounds;
  }

  /** The job that it shows. With none, the ticker is away. */
  get job(): Job | undefined {
    return this.#contents.jobs[0];
  }

  draw(contents: Contents): void {
    const isNeeded = contents.jobs.length > 0 || (contents.chimes && contents.news.length > 0);
    if (isNeeded) this.#window ??= this.#open();
    // News piles up while the page loads. With no window, nobody is waiting for it.
    const news = this.#window ? [...this.#contents.news, ...contents.news] : [];
    this.#contents = { ...contents, news };
    this.#contentsAt = performance.now();
    this.#sendView();
  }

  jump(): void {
    this.#place.jump();
    this.#actions.moved();
  }

  #open(): TickerWindow {
    const window = new TickerWindow(this.bounds, this.#preferences.settings.theme);
    const { webContents } = window.browser;
    webContents.ipc.on(CHANNELS.tickerIntent, (event, intent: unknown) => {
      const isValid =
        isFromPage(event, webContents, TICKER_URL) && v.is(tickerIntentSchema, intent);
      if (isValid) this.#carryOut(intent, window);
    });
    return window;
  }

  #carryOut(intent: TickerIntent, { browser }: TickerWindow): void {
    switch (intent.type) {
      case 'ready':
        this.#page = {};
        return this.#sendView();
      case 'play':
        return this.#actions.play();
      case 'list-jobs':
        return this.#actions.listJobs();
      case 'go-to-job':
        return this.#actions.goTo(intent.id);
      case 'dismiss-job':
        return this.#actions.dismiss(intent.id);
      case 'open-menu': {
        const items = this.job ? tickerMenu(this.job, this.#actions, () => this.jump()) : [];
        return Menu.buildFromTemplate(items).popup({ window: browser });
      }
      case 'drag':
        this.#place.drag({ x: intent.right, y: intent.down });
        return this.#showOrHide();
      case 'drop':
        this.#place.drop();
        return this.#actions.moved();
    }
  }

  #sendView(): void {
    if (!this.#page || !this.#window || this.#window.browser.isDestroyed()) return;
    // The page may have taken a while to load, and a running job has aged meanwhile.
    const sinceMs = performance.now() - this.#contentsAt;
    const jobs = this.#contents.jobs.map((job) =>
      job.end || job.asking ? job : { ...job, elapsedMs: job.elapsedMs + sinceMs },
    );
    const { inUse } = this.#language;
    const view: TickerView = {
      ...this.#contents,
      jobs,
      theme: this.#preferences.settings.theme,
      translation: this.#page.language === inUse.tag ? undefined : inUse,
    };
    this.#page.language = inUse.tag;
    this.#contents = { ...this.#contents, news: [] };
    this.#window.browser.webContents.send(CHANNELS.tickerView, view);
    this.#showOrHide();
  }

  #showOrHide(): void {
    if (!this.#page || !this.#window || this.#window.browser.isDestroyed()) return;
    if (this.job) this.#window.showAt(this.bounds, this.#preferences.settings.theme);
    else this.#window.hide();
  }
}

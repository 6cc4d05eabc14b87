import type { Socket } from 'node:net';
import { app } from 'electron';
import type { Call } from '../shared/calls.ts';
import { attempt, InputError } from '../shared/input-error.ts';
import { type Intent, isDealIntent, isPlayIntent } from '../shared/intent.ts';
import type { Job } from '../shared/jobs.ts';
import { statistics } from '../shared/statistics.ts';
import { receiveIntents, serveStatistics } from './ipc.ts';
import { JobList } from './jobs/job-list.ts';
import { Notifier } from './jobs/notifier.ts';
import { Keeper } from './keeper.ts';
import { AppMenu } from './menu.ts';
import { Notices } from './notices.ts';
import { operate, type Outcome, type Parts } from './operations.ts';
import { GlobalShortcut } from './shortcut.ts';
import { localNow } from './store/clock.ts';
import { causeOf } from './store/errors.ts';
import { readHistory } from './store/history.ts';
import { createTray } from './tray.ts';
import { neverWaitForVoice } from './voice.ts';
import { FloatingWindow, WAYLAND_LIMITS } from './window/floating-window.ts';
import type { Contents } from './window/placement.ts';

/** Routes every key, click, menu item and command to its owner, then sends the new view. */
export class Sidemind {
  readonly notices = new Notices(() => this.#draw());
  readonly #parts: Parts;
  readonly #notifier = new Notifier(() => {
    this.#parts.keeper.unroll();
    this.show();
  });

  constructor(home: string, background: boolean) {
    const keeper = new Keeper(home, this.notices.report);
    const contents = (): Contents => ({ board: keeper.game.board, settings: keeper.settings });
    const window = new FloatingWindow(
      contents,
      keeper.place,
      (place) => keeper.setPlace(place),
      background,
    );
    // Menu items go by way of the page, exactly as their shortcuts do; Quit must work without it.
    const menu = new AppMenu(
      () => ({ ...contents(), platform: process.platform }),
      (action) => (action.type === 'quit' ? app.quit() : window.request(action)),
    );
    const jobs = new JobList(home, this.notices.report, (job) => void this.#showJob(job));
    this.#parts = {
      home,
      keeper,
      window,
      menu,
      jobs,
      shortcut: new GlobalShortcut(() => void this.#toggle()),
    };

    const { browser } = window;
    receiveIntents(browser.webContents, (intent) => this.#act(intent));
    serveStatistics(browser.webContents, () => statistics(readHistory(home), localNow()));
    browser.on('focus', () => keeper.setInUse(true));
    browser.on('blur', () => keeper.setInUse(false));
    // Windows logs out without quitting its apps. Elsewhere, logging out and SIGTERM quit.
    browser.on('session-end', () => keeper.flush());
    app.on('will-quit', () => {
      keeper.flush();
      this.#notifier.keepOnly([]);
    });
    if (!window.canBePlaced) this.notices.report(WAYLAND_LIMITS);
    void window.opened.then(() => this.#addExtras());
  }

  show(): void {
    this.#draw();
    this.#parts.window.show();
  }

  /** Answers the `sidemind` command. */
  async answer(call: Call, connection: Socket): Promise<void> {
    const { keeper, window, jobs } = this.#parts;
    if (call.type === 'job') return jobs.receive(call, connection);
    // The reply must leave first.
    if (call.type === 'quit') return void setImmediate(() => app.quit());
    await window.opened;
    switch (call.type) {
      case 'show':
        return this.show();
      case 'hide':
        return window.hide();
      case 'toggle':
        return this.#toggle();
      case 'jump':
        // Not the caller's mistake, so not the InputError that the window would throw.
        if (!window.canBePlaced) throw new Error(WAYLAND_LIMITS);
        return window.jump();
      case 'history-changed':
        keeper.imports++;
        return this.#draw();
      case 'deal':
        this.notices.say(keeper.deal(call.intent));
        window.request({ type: 'open', page: 'board' });
        return this.show();
    }
  }

  #act(intent: Intent): void {
    if (intent.type !== 'ready' && intent.type !== 'open-menu') this.notices.clear();
    const outcome = attempt(() => this.#route(intent));
    if (outcome instanceof Promise) {
      void outcome.catch(causeOf).then((notice) => {
        this.notices.say(notice);
        this.#draw();
      });
    } else if (outcome) this.notices.say(outcome instanceof InputError ? outcome.message : outcome);
    this.#draw();
  }

  #route(intent: Intent): Outcome {
    if (isPlayIntent(intent)) return this.#parts.keeper.play(intent);
    if (isDealIntent(intent)) return this.#parts.keeper.deal(intent);
    return operate(intent, this.#parts);
  }

  /** What the first screen does not have to wait for. */
  #addExtras(): void {
    const { shortcut, keeper } = this.#parts;
    createTray({
      Show: () => this.show(),
      Jump: () => this.#act({ type: 'jump' }),
      Quit: () => app.quit(),
    });
    const problem = attempt(() => shortcut.set(keeper.settings.shortcut));
    if (problem instanceof InputError) this.notices.report(problem.message);
  }

  async #showJob(job: Job): Promise<void> {
    const { window, keeper } = this.#parts;
    await window.opened;
    if (window.browser.isDestroyed()) return;
    this.#draw();
    if (job.end && (!window.isShowing || keeper.settings.rolledUp)) this.#notifier.notify(job);
  }

  /** It comes back ready to type, which a rolled-up window is not. */
  #toggle(): Promise<void> {
    const { window, keeper } = this.#parts;
    if (!window.isShowing) keeper.unroll();
    this.#draw();
    return window.toggle();
  }

  #draw(): void {
    const {
      keeper,
      window,
      menu,
      jobs: { jobs },
    } = this.#parts;
    if (keeper.settings.amiSpeaks) neverWaitForVoice();
    window.draw({ ...keeper.view(), notice: this.notices.text, jobs, platform: process.platform });
    this.#notifier.keepOnly(jobs);
    // After the view has been sent, and is on its way to the screen.
    setImmediate(() => menu.update());
  }
}

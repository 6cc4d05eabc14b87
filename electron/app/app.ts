import type { Socket } from 'node:net';
import { app } from 'electron';
import type { Call } from '../../shared/protocol/calls.ts';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { type Intent, isDealIntent, isPlayIntent } from '../../shared/protocol/intent.ts';
import type { Job } from '../../shared/protocol/jobs.ts';
import { statistics } from '../../shared/history/statistics.ts';
import { describePosition } from '../../shared/protocol/view.ts';
import { receiveIntents, serveStatistics } from './ipc.ts';
import { JobList } from '../jobs/job-list.ts';
import { Notifier } from '../jobs/notifier.ts';
import { isWaylandSession } from '../link/launch-flags.ts';
import { Keeper } from './keeper.ts';
import { AppMenu } from '../desktop/menu.ts';
import { Notices } from './notices.ts';
import { operate, type Outcome, type Parts } from './operations.ts';
import { isUnsandboxed } from '../window/security.ts';
import { GlobalShortcut, NO_WAY_BACK } from '../desktop/shortcut.ts';
import { localNow } from '../system/clock.ts';
import { causeOf } from '../system/errors.ts';
import { readHistory } from '../store/history.ts';
import { createTray } from '../desktop/tray.ts';
import { neverWaitForVoice } from '../desktop/voice.ts';
import { FloatingWindow, WAYLAND_LIMITS } from '../window/floating-window.ts';
import type { Contents } from '../window/placement.ts';

/** Routes every key, click, menu item and command to its owner, then sends the new view. */
export class Sidemind {
  readonly notices = new Notices(() => this.#draw());
  readonly #parts: Parts;
  readonly #notifier = new Notifier(
    () => {
      this.#parts.keeper.unroll();
      void this.show();
    },
    () => this.#parts.window.browser.flashFrame(true),
  );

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
      notices: this.notices,
      shortcut: new GlobalShortcut(() => void this.#answerShortcut()),
    };

    const { browser } = window;
    receiveIntents(browser.webContents, (intent) => this.#act(intent));
    serveStatistics(browser.webContents, () => statistics(readHistory(home), localNow()));
    browser.on('focus', () => keeper.setInUse(true));
    browser.on('focus', () => browser.flashFrame(false));
    browser.on('blur', () => keeper.setInUse(false));
    browser.on('focus', () => this.#draw()).on('blur', () => this.#draw());
    // Chromium tells a screen reader nothing of a window that was hidden and comes back.
    browser.on('hide', () =>
      browser.once('focus', () => this.notices.announce(describePosition(keeper.view().game))),
    );
    // Windows logs out without quitting its apps. Elsewhere, logging out and SIGTERM quit.
    browser.on('session-end', () => keeper.flush());
    app.on('will-quit', () => {
      keeper.flush();
      this.#notifier.keepOnly([]);
    });
    if (!window.canBePlaced) this.notices.report(WAYLAND_LIMITS);
    if (isUnsandboxed()) this.notices.report('Chromium’s sandbox is off for this run.');
    void window.opened.then(() => this.#addExtras());
  }

  show(): Promise<void> {
    this.#draw();
    return this.#parts.window.show();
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
        return window.jump().then(this.notices.announce);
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
        this.notices.say(notice ?? undefined);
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
    const { shortcut, keeper, window } = this.#parts;
    void window.xServer.then((x) => x?.onKeymapChange(() => shortcut.followLayout()));
    createTray({
      Show: () => void this.show(),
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
    if (job.end && (keeper.settings.rolledUp || !(await window.isInSight())))
      this.#notifier.notify(job);
  }

  async #toggle(): Promise<void> {
    const { window } = this.#parts;
    return (await window.isInSight()) ? window.hide() : this.#summon();
  }

  async #answerShortcut(): Promise<void> {
    const { window } = this.#parts;
    if (!window.isShowing || !window.browser.isFocused()) return this.#summon();
    if (isWaylandSession(process.env)) this.notices.report(NO_WAY_BACK);
    else window.hide();
  }

  /** It comes ready to type, which a rolled-up window is not. */
  async #summon(): Promise<void> {
    const { window, keeper } = this.#parts;
    keeper.unroll();
    this.#draw();
    await ((await window.isInSight()) ? window.show() : window.comeToPointer());
  }

  #draw(): void {
    const {
      keeper,
      window,
      menu,
      jobs: { jobs },
    } = this.#parts;
    if (keeper.settings.amiSpeaks) neverWaitForVoice();
    window.draw({
      ...keeper.view(),
      ...this.notices.view(),
      jobs,
      platform: process.platform,
      hasKeyboard: !window.browser.isDestroyed() && window.browser.isFocused(),
    });
    this.#notifier.keepOnly(jobs);
    // After the view has been sent, and is on its way to the screen.
    setImmediate(() => menu.update());
  }
}

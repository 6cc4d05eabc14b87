import type { Socket } from 'node:net';
import { app, clipboard } from 'electron';
import type { Action } from '../shared/bridge.ts';
import type { Call } from '../shared/calls.ts';
import { parseCode } from '../shared/code.ts';
import { formatGameId } from '../shared/game-id.ts';
import { attempt, InputError } from '../shared/input-error.ts';
import {
  type AppIntent,
  type DealIntent,
  type Intent,
  isDealIntent,
  isPlayIntent,
} from '../shared/intent.ts';
import type { Job } from '../shared/jobs.ts';
import { shareText } from '../shared/share.ts';
import { statistics } from '../shared/statistics.ts';
import { askToExport, askToImport } from './history-dialogs.ts';
import { installCommand } from './install-command.ts';
import { receiveIntents, serveStatistics } from './ipc.ts';
import { JobList } from './jobs/job-list.ts';
import { Notifier } from './jobs/notifier.ts';
import { Keeper } from './keeper.ts';
import { AppMenu } from './menu.ts';
import { Notices } from './notices.ts';
import { GlobalShortcut } from './shortcut.ts';
import { localNow } from './store/clock.ts';
import { causeOf } from './store/errors.ts';
import { readHistory } from './store/history.ts';
import { createTray } from './tray.ts';
import { FloatingWindow, WAYLAND_LIMITS } from './window/floating-window.ts';
import type { Contents } from './window/placement.ts';

const COACH_IS_ON = 'The coach counts the codes left after each row. Games count as assisted.';

/** Routes every key, click, menu item and command to its owner, then sends the new view. */
export class Sidemind {
  readonly notices = new Notices(() => this.#draw());
  readonly #home: string;
  readonly #keeper: Keeper;
  readonly #window: FloatingWindow;
  readonly #menu: AppMenu;
  readonly #jobs: JobList;
  readonly #notifier = new Notifier(() => {
    this.#unroll();
    this.show();
  });
  readonly #shortcut = new GlobalShortcut(() => this.#toggle());
  #imports = 0;

  constructor(home: string, background: boolean) {
    const keeper = new Keeper(home, this.notices.report);
    const contents = (): Contents => ({ board: keeper.game.board, settings: keeper.settings });
    this.#home = home;
    this.#keeper = keeper;
    this.#jobs = new JobList(home, this.notices.report, (job) => void this.#showJob(job));
    this.#window = new FloatingWindow(
      contents,
      keeper.place,
      (place) => keeper.setPlace(place),
      background,
    );
    this.#menu = new AppMenu(
      () => ({ ...contents(), platform: process.platform }),
      (action) => this.#choose(action),
    );

    const { browser } = this.#window;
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
    if (!this.#window.canBePlaced) this.notices.report(WAYLAND_LIMITS);
    void this.#window.opened.then(() => this.#addExtras());
  }

  /** Answers the `sidemind` command. */
  async answer(call: Call, connection: Socket): Promise<void> {
    if (call.type === 'job') return this.#jobs.receive(call, connection);
    // The reply must leave first.
    if (call.type === 'quit') return void setImmediate(() => app.quit());
    await this.#window.opened;
    switch (call.type) {
      case 'show':
        return this.show();
      case 'hide':
        return this.#window.hide();
      case 'toggle':
        return this.#toggle();
      case 'jump':
        if (!this.#window.canBePlaced) throw new Error(WAYLAND_LIMITS);
        return this.#window.jump();
      case 'history-changed':
        this.#imports++;
        return this.#draw();
      case 'deal':
        this.notices.say(this.#deal(call.intent));
        this.#window.request({ type: 'open', page: 'board' });
        return this.show();
    }
  }

  /** What the first screen does not have to wait for. */
  #addExtras(): void {
    createTray({
      Show: () => this.show(),
      Jump: () => this.#act({ type: 'jump' }),
      Quit: () => app.quit(),
    });
    const problem = attempt(() => this.#shortcut.set(this.#keeper.settings.shortcut));
    if (problem instanceof InputError) this.notices.report(problem.message);
  }

  async #showJob(job: Job): Promise<void> {
    await this.#window.opened;
    if (this.#window.browser.isDestroyed()) return;
    this.#draw();
    if (job.end && (!this.#window.isShowing || this.#keeper.settings.rolledUp))
      this.#notifier.notify(job);
  }

  #act(action: Intent): void {
    if (action.type !== 'ready' && action.type !== 'open-menu') this.notices.clear();
    const result = attempt(() => this.#handle(action));
    if (result) this.notices.say(result instanceof InputError ? result.message : result);
    this.#draw();
  }

  /** Menu items go by way of the window, which owns the pages, exactly as their shortcuts do. */
  #choose(action: Action): void {
    if (action.type === 'quit') app.quit();
    else this.#window.request(action);
  }

  /** Returns anything there is to tell the player; a refusal is thrown. */
  #handle(intent: Intent): string | void {
    if (isPlayIntent(intent)) return this.#keeper.play(intent);
    if (isDealIntent(intent)) return this.#deal(intent);
    return this.#operate(intent);
  }

  #deal(intent: DealIntent): string | undefined {
    this.#unroll();
    return this.#keeper.deal(intent);
  }

  #operate(intent: AppIntent): string | void {
    const keeper = this.#keeper;
    switch (intent.type) {
      case 'ready':
        return;
      case 'open-menu':
        return this.#menu.popUp(intent.menu, this.#window.browser, intent);
      case 'toggle':
        keeper.changeSettings({ [intent.setting]: !keeper.settings[intent.setting] });
        return intent.setting === 'coach' && keeper.settings.coach ? COACH_IS_ON : undefined;
      case 'set-theme':
        return keeper.changeSettings({ theme: intent.theme });
      case 'set-size':
        return keeper.changeSettings({ size: intent.size });
      case 'set-shortcut':
        this.#shortcut.set(intent.shortcut);
        return keeper.changeSettings({ shortcut: intent.shortcut });
      case 'dismiss-job':
        this.#jobs.dismiss(intent.id);
        return this.#notifier.keepOnly(this.#jobs.jobs);
      case 'copy-id': {
        const { board, code } = keeper.game;
        const id = formatGameId({
          board,
          code: intent.code === undefined ? code : parseCode(board, intent.code),
        });
        return this.#sayLater(this.#copy(id, `Copied the game ID, ${id}.`));
      }
      case 'share':
        return this.#sayLater(
          this.#copy(shareText(keeper.game), 'Copied your result. It gives nothing away.'),
        );
      case 'export':
        return this.#sayLater(askToExport(this.#window.browser, this.#home, intent.format));
      case 'import':
        return this.#sayLater(
          askToImport(this.#window.browser, this.#home).finally(() => this.#imports++),
        );
      case 'install-command':
        return this.#sayLater(installCommand(process.resourcesPath));
      case 'unroll':
        return this.#unroll();
      case 'jump':
        return this.#window.jump();
      case 'minimise':
        return this.#window.browser.minimize();
      case 'quit':
        return app.quit();
    }
  }

  async #copy(text: string, confirmation: string): Promise<string> {
    // Electron 44 made this asynchronous.
    await clipboard.writeText(text);
    return confirmation;
  }

  /** Shows the outcome of something slow when it comes. */
  #sayLater(outcome: Promise<string | undefined>): void {
    void outcome.catch(causeOf).then((notice) => {
      this.notices.say(notice);
      this.#draw();
    });
  }

  show(): void {
    this.#window.show();
    this.#draw();
  }

  /** It comes back ready to type, which a rolled-up window is not. */
  #toggle(): void {
    if (!this.#window.isShowing) this.#unroll();
    this.#draw();
    this.#window.toggle();
  }

  #unroll(): void {
    if (this.#keeper.settings.rolledUp) this.#keeper.changeSettings({ rolledUp: false });
  }

  #draw(): void {
    this.#window.draw({
      ...this.#keeper.view(),
      notice: this.notices.text,
      jobs: this.#jobs.jobs,
      imports: this.#imports,
      platform: process.platform,
    });
    // After the view has been sent, and on its way to the screen.
    setImmediate(() => this.#menu.update());
  }
}

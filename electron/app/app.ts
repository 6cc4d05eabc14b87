import type { Socket } from 'node:net';
import { app } from 'electron';
import * as v from 'valibot';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import type { Answer } from '../../shared/play/answer.ts';
import { lastCustomBoard } from '../../shared/play/deal.ts';
import { boardInUse } from '../../shared/play/session.ts';
import { settingIntent } from '../../shared/play/settings.ts';
import { type Action, isRequest } from '../../shared/protocol/bridge.ts';
import type { Call } from '../../shared/protocol/calls.ts';
import { changesTable, type Intent } from '../../shared/protocol/intent.ts';
import type { Job } from '../../shared/protocol/jobs.ts';
import { describePosition } from '../../shared/words/messages.ts';
import type { Sentence } from '../../shared/base/sentence.ts';
import { translate } from '../../shared/words/translate.ts';
import { copyId, copyResult } from '../desktop/clipboard.ts';
import { askToExport, askToImport } from '../desktop/history-dialogs.ts';
import { installCommand } from '../desktop/install-command.ts';
import { AppMenu } from '../desktop/menu.ts';
import { GlobalShortcut, NO_WAY_BACK } from '../desktop/shortcut.ts';
import { createTray } from '../desktop/tray.ts';
import { neverWaitForVoice } from '../desktop/voice.ts';
import { isWaylandSession } from '../link/launch-flags.ts';
import { markQuit } from '../link/quit-mark.ts';
import { HistoryStore } from '../store/history-store.ts';
import { FloatingWindow, WAYLAND_LIMITS } from '../window/floating-window.ts';
import type { Contents } from '../window/placement.ts';
import { isUnsandboxed } from '../window/security.ts';
import { changeSetting } from './change-setting.ts';
import { receiveIntents, serveStatistics } from './ipc.ts';
import { JobWatch } from './job-watch.ts';
import { PlayerData } from './player-data.ts';
import { Notices, refusalOf } from './notices.ts';

const textOf = (words: Sentence | string): string =>
  typeof words === 'string' ? words : translate(words);

/** Routes every key, click, menu item and command to its owner, then sends the new view. */
export class Sidemind {
  readonly notices = new Notices(() => this.#draw());
  readonly #history: HistoryStore;
  readonly #player: PlayerData;
  readonly #window: FloatingWindow;
  readonly #jobs: JobWatch;
  readonly #home: string;
  readonly #shortcut = new GlobalShortcut(() => void this.#answerShortcut());
  readonly #menu = new AppMenu(
    () => ({
      board: boardInUse(this.#player.session),
      onPuzzle: this.#player.session.current.kind === 'puzzle',
      settings: this.#player.settings,
      platform: process.platform,
      lastCustom: lastCustomBoard(this.#player.session),
    }),
    (action) => this.#choose(action),
  );

  constructor(home: string, background: boolean) {
    const { notices } = this;
    this.#history = new HistoryStore(home);
    const player = new PlayerData(home, notices, this.#history);
    this.#player = player;
    this.#window = new FloatingWindow(
      () => this.#contents(),
      player.place,
      (place) => player.setPlace(place),
      background,
    );
    this.#jobs = new JobWatch({
      home,
      window: this.#window,
      background,
      settings: () => player.settings,
      say: (notice) => notices.tell({ notice: translate(notice) }),
      report: notices.report,
      redraw: notices.refresh,
      summon: () => void this.#summon(),
    });
    this.#home = home;
    markQuit(home, false);

    const { browser } = this.#window;
    receiveIntents(browser.webContents, (intent) => void this.#act(intent));
    serveStatistics(browser.webContents, this.#history);
    const followKeyboard = (): void => {
      this.#history.catchUp();
      player.setInUse(this.#window.hasKeyboard);
      this.#draw();
    };
    browser.on('focus', followKeyboard).on('blur', followKeyboard);
    // Chromium tells a screen reader nothing of a window that was hidden and comes back.
    browser.on('hide', () =>
      browser.once('focus', () =>
        notices.tell({ announcement: describePosition(player.view().game) }),
      ),
    );
    // Windows logs out without quitting its apps. Elsewhere, logging out and SIGTERM quit.
    browser.on('session-end', () => player.flush());
    app.on('will-quit', () => player.flush());
    if (!this.#window.canBePlaced) notices.report(WAYLAND_LIMITS);
    if (isUnsandboxed()) notices.report('Chromium’s sandbox is off for this run.');
    void this.#window.opened.then(() => this.#addExtras());
  }

  show(): Promise<void> {
    this.#draw();
    return this.#window.show().then(() => this.#jobs.touched());
  }

  /** Answers the `sidemind` command. */
  async answer(call: Call, connection: Socket): Promise<readonly Job[] | void> {
    if (call.type === 'job') return this.#jobs.list.receive(call, connection);
    if (call.type === 'jobs') return this.#jobs.list.newestFirst;
    // The reply must leave first.
    if (call.type === 'quit') return void setImmediate(() => this.#quit());
    await this.#window.opened;
    switch (call.type) {
      case 'show':
        return this.show();
      case 'hide':
        return this.#jobs.banish();
      case 'toggle':
        return (await this.#window.isInSight()) ? this.#jobs.banish() : this.#summon();
      case 'jump':
        return this.notices.tell(await this.#route({ type: 'jump' }));
      case 'history-changed':
        return this.#history.catchUp();
      case 'deal':
        this.#window.request({ type: 'open', page: 'board' });
        this.notices.tell(this.#player.move(call.intent));
        return this.show();
    }
  }

  /** A menu item goes straight to whichever process carries it out. */
  #choose(action: Action): void {
    if (isRequest(action)) return this.#window.request(action);
    this.#window.request(
      changesTable(action) ? { type: 'open', page: 'board' } : { type: 'cancel' },
    );
    void this.#act(action);
  }

  async #act(intent: Intent): Promise<void> {
    if (intent.type !== 'ready') this.#jobs.touched();
    if (intent.type !== 'ready' && intent.type !== 'open-menu') this.notices.clear(intent);
    this.notices.tell(await this.#route(intent).catch(refusalOf));
  }

  async #route(intent: Intent): Promise<Answer> {
    const [player, window] = [this.#player, this.#window];
    if (changesTable(intent))
      return this.notices.caution(intent, player.costOf(intent)) ?? player.move(intent);
    if (v.is(settingIntent, intent)) return changeSetting(intent, player, this.#shortcut);
    switch (intent.type) {
      case 'hint': {
        const caution = this.notices.caution(intent, await player.costOfHint());
        window.request(
          caution ? { type: 'open', page: 'board' } : { type: 'show-hint', want: intent.want },
        );
        return caution ?? {};
      }
      case 'copy-id':
        return copyId(player.session, intent.code);
      case 'share':
        return copyResult(player.session);
      case 'export':
        return { notice: await askToExport(window.browser, this.#history, intent.format) };
      case 'import':
        return {
          notice: await askToImport(window.browser, this.#history),
        };
      case 'install-command':
        return { notice: await installCommand(process.resourcesPath) };
      case 'jump':
        return { announcement: textOf(await window.jump()) };
      case 'open-menu':
        this.#menu.popUp(intent.menu, window.browser, intent);
        break;
      case 'dismiss-job':
        this.#jobs.list.dismiss(intent.id);
        break;
      case 'minimise':
        await window.minimise();
        break;
      case 'quit':
        this.#quit();
    }
    return {};
  }

  /** What the first screen does not have to wait for. */
  #addExtras(): void {
    void this.#window.xServer.then((x) => x?.onKeymapChange(() => this.#shortcut.followLayout()));
    createTray({
      Show: () => void this.show(),
      Jump: () => void this.#act({ type: 'jump' }),
      Quit: () => this.#quit(),
    });
    const problem = attempt(() => this.#shortcut.set(this.#player.settings.shortcut));
    if (problem instanceof InputError) this.notices.report(problem.message);
  }

  async #answerShortcut(): Promise<void> {
    if (!this.#window.hasKeyboard) return this.#summon();
    if (isWaylandSession(process.env)) this.notices.report(NO_WAY_BACK);
    else this.#jobs.banish();
  }

  /** It comes ready to type, which a rolled-up window is not. */
  async #summon(): Promise<void> {
    this.#player.unroll();
    this.#draw();
    await ((await this.#window.isInSight()) ? this.#window.show() : this.#window.comeToPointer());
  }

  #quit(): void {
    markQuit(this.#home, true);
    app.quit();
  }

  #contents(): Contents {
    const [{ kind, game }, { settings }] = [this.#player.session.current, this.#player];
    // The coach stays out of puzzles, and needs no room there.
    return {
      board: game.board,
      settings: kind === 'puzzle' ? { ...settings, coach: false } : settings,
    };
  }

  #draw(): void {
    const [{ jobs }, { hasKeyboard }, { platform }] = [this.#jobs.list, this.#window, process];
    if (this.#player.settings.amiSpeaks) neverWaitForVoice();
    this.#window.draw({
      ...this.#player.view(),
      ...this.notices.view(),
      jobs,
      platform,
      hasKeyboard,
    });
    this.#jobs.followSettings();
    // After the view has been sent, and is on its way to the screen.
    setImmediate(() => this.#menu.update());
  }
}

// The running app. It routes each intent from the page, and each call from the `sidemind` command,
// to the part that carries it out, and then sends the page the new view.
import type { Socket } from 'node:net';
import { app } from 'electron';
import { Failure } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { type Answer, notice, warning } from '../../shared/play/answer.ts';
import type { DealIntent } from '../../shared/play/deal.ts';
import type { Move } from '../../shared/play/move.ts';
import { type Action, type HintWanted, isMove } from '../../shared/protocol/actions.ts';
import type { Call } from '../../shared/protocol/calls.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { Job } from '../../shared/jobs/job.ts';
import { RowError } from '../../shared/rules/game.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { copyId, copyResult } from '../desktop/clipboard.ts';
import { askToExport, askToImport } from '../desktop/history-dialogs.ts';
import { installCommand } from '../desktop/install-command.ts';
import { AppMenu } from '../desktop/menu.ts';
import { GlobalShortcut } from '../desktop/shortcut.ts';
import { createTray } from '../desktop/tray.ts';
import { neverWaitForVoice } from '../desktop/voice.ts';
import { refreshHookCopies } from '../hook/install.ts';
import { isWaylandSession } from '../link/launch-flags.ts';
import { markQuit } from '../link/quit-mark.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { HistoryStore } from '../store/history-store.ts';
import { describeCause } from '../system/causes.ts';
import { FloatingWindow, WAYLAND_LIMITS } from '../window/floating-window.ts';
import { isUnsandboxed } from '../window/security.ts';
import { changeSetting } from './change-setting.ts';
import { Following } from './following.ts';
import { PageLink, serveStatistics } from './ipc.ts';
import { JobWatch } from './job-watch.ts';
import { PlayerData } from './player-data.ts';
import { contentsOf, menuStateOf } from './player-state.ts';
import { isNewFolder, WindowLanguage } from './window-language.ts';

function answerFor(error: unknown): Answer {
  const rows = error instanceof RowError ? [error.row] : undefined;
  return { notice: { sentence: describeCause(error), rows } };
}

export class Sidemind {
  readonly #home: string;
  readonly #page = new PageLink();
  readonly #history: HistoryStore;
  readonly #player: PlayerData;
  readonly #language: WindowLanguage;
  readonly #window: FloatingWindow;
  readonly #jobs: JobWatch;
  readonly #following: Following;
  readonly #shortcut = new GlobalShortcut(() => void this.#answerShortcut());
  readonly #menu = new AppMenu(
    () => menuStateOf(this.#player),
    (action) => this.#choose(action),
  );
  #relabelTray: (() => void) | undefined;

  /** With `background`, a job has started the app, so the window must not take the keyboard. */
  constructor(home: string, background: boolean) {
    const report = (trouble: Sentence): void => this.report(trouble);
    // A store can announce a change in the middle of a move, so the drawing waits until after it.
    const redraw = (): void => queueMicrotask(() => this.#draw());

    const isNew = isNewFolder(home);
    this.#home = home;
    this.#history = new HistoryStore(home);
    this.#player = new PlayerData(home, this.#history, { report, onChange: redraw });
    this.#language = new WindowLanguage(this.#player, isNew);
    this.#window = new FloatingWindow(
      () => contentsOf(this.#player),
      this.#player.place,
      (place) => this.#player.setPlace(place),
      background,
    );
    this.#following = new Following(home, redraw);
    this.#jobs = new JobWatch({
      home,
      window: this.#window,
      background,
      settings: () => this.#player.settings,
      isIgnored: (label) => this.#following.isIgnored(label),
      say: (news) => this.#tell(notice(news)),
      offerGame: (ms) => this.#tell(this.#player.offerForWait(ms) ?? {}),
      report,
      redraw,
      summon: () => void this.#summon(),
    });
    markQuit(home, false);
    this.#listenToWindow();

    if (!this.#window.canBePlaced) report(WAYLAND_LIMITS);
    if (isUnsandboxed()) report(sentence('sandbox-is-off'));
    void this.#window.opened.then(() => this.#addExtras());
  }

  /** Tells the player that something has gone wrong. */
  report(trouble: Sentence): void {
    this.#page.request({ type: 'report', trouble });
  }

  async show(): Promise<void> {
    this.#draw();
    await this.#window.show();
    this.#jobs.touched();
  }

  /** Answers the `sidemind` command. */
  async answer(call: Call, connection: Socket): Promise<readonly Job[] | void> {
    if (call.type === 'job') return this.#jobs.list.receive(call, connection);
    if (call.type === 'job-withdrawn') return this.#jobs.list.withdraw(call.id);
    if (call.type === 'ignore-rules-changed') return this.#jobs.list.withdrawUnwanted();
    if (call.type === 'marks-changed') return this.#jobs.marks.catchUp();
    if (call.type === 'jobs') return this.#jobs.list.newestFirst;
    if (call.type === 'quit') {
      const cost = this.#player.costOfQuitting();
      if (cost) throw new Failure(cost);
      // The command's reply must be sent before the app goes.
      setImmediate(() => this.#quit());
      return undefined;
    }
    await this.#window.opened;
    switch (call.type) {
      case 'show':
        return this.show();
      case 'hide':
        return this.#jobs.banish();
      case 'toggle':
        return (await this.#window.isInSight()) ? this.#jobs.banish() : this.#summon();
      case 'jump':
        return this.#tell(await this.#jump());
      case 'history-changed':
        return this.#history.catchUp();
      case 'deal':
        return this.#dealForCommand(call.intent);
    }
  }

  #listenToWindow(): void {
    const { browser } = this.#window;
    this.#page.connect(browser.webContents, {
      carryOut: (intent, isConfirmed) => this.#carryOut(intent, isConfirmed).catch(answerFor),
      reply: (answer) => this.#draw(answer),
    });
    serveStatistics(browser.webContents, this.#history);

    const followKeyboard = (): void => {
      this.#history.catchUp();
      this.#player.setInUse(this.#window.hasKeyboard);
      this.#draw();
    };
    browser.on('focus', followKeyboard);
    browser.on('blur', followKeyboard);

    // Chromium tells a screen reader nothing of a window that was hidden and comes back.
    const announceGame = (): void => {
      this.#tell({ announcement: describePosition(this.#player.view().game) });
    };
    browser.on('hide', () => browser.once('focus', announceGame));

    // Closing the window quits. A logout comes as `before-quit`, and must not be held up.
    const askBeforeClosing = (event: Electron.Event): void => {
      if (this.#warnsOfQuitting()) event.preventDefault();
    };
    browser.on('close', askBeforeClosing);
    app.on('before-quit', () => browser.off('close', askBeforeClosing));

    // Windows logs out without quitting its apps. Elsewhere, logging out and SIGTERM quit.
    browser.on('session-end', () => this.#player.flush());
    app.on('will-quit', () => this.#player.flush());
  }

  async #carryOut(intent: Intent, isConfirmed: boolean): Promise<Answer> {
    this.#language.noteIntent(intent);
    if (intent.type === 'ready') return {};
    this.#jobs.touched();
    if (isMove(intent)) return this.#move(intent, isConfirmed);

    const { browser } = this.#window;
    switch (intent.type) {
      case 'hint':
        return this.#allowHint(intent.want, isConfirmed);
      case 'copy-id':
        return copyId(this.#player.session, intent.code);
      case 'share':
        return copyResult(this.#player.share());
      case 'export':
        return this.#tellLater(askToExport(browser, this.#history, intent.format));
      case 'import':
        return this.#tellLater(askToImport(browser, this.#history));
      case 'install-command':
        return this.#tellLater(installCommand(process.resourcesPath));
      case 'jump':
        return this.#jump();
      case 'open-menu':
        this.#menu.popUp(intent.menu, browser, intent);
        return {};
      case 'dismiss-job':
        this.#jobs.list.dismiss(intent.id);
        return {};
      case 'see-jobs':
        this.#jobs.list.markSeen();
        return {};
      case 'ignore-job':
        return this.#ignoreJob(intent.id);
      case 'follow-again':
        return notice(this.#following.followAgain(intent.rule));
      case 'look-for-hook':
        void this.#following.lookForHook();
        return {};
      case 'switch-hook':
        return notice(await this.#following.switchHook(intent.isOn));
      case 'minimise':
        await this.#window.minimise();
        return {};
      case 'quit':
        this.#quit();
        return {};
      default:
        return changeSetting(intent, this.#player, this.#shortcut);
    }
  }

  /** "Learn in a minute" ends with the offer of the shell hook. The result does not wait for it. */
  async #move(move: Move, isConfirmed: boolean): Promise<Answer> {
    const wasLearning = this.#player.session.learning;
    const answer = await this.#player.move(move, isConfirmed);
    if (wasLearning && !this.#player.session.learning) {
      const { game } = this.#player.view();
      // The offer takes the result's place in the message area, so a screen reader is told it apart.
      const announcement = game.screen === 'board' ? game.result : undefined;
      void this.#following.offerHook().then((offer) => {
        if (offer.notice) this.#tell({ ...offer, announcement });
      });
    }
    return answer;
  }

  /** A hint needs both processes: main knows what it would cost, and the page has the solver. */
  async #allowHint(want: HintWanted | undefined, isConfirmed: boolean): Promise<Answer> {
    const cost = await this.#player.costOfHint();
    if (cost && !isConfirmed) return warning(cost);
    this.#page.request({ type: 'act', action: { type: 'show-hint', want } });
    return {};
  }

  async #dealForCommand(intent: DealIntent): Promise<void> {
    // Typing a command is deliberate enough to need no second press.
    const answer = await this.#player.move(intent, true);
    this.#draw();
    this.#page.request({ type: 'show-board' });
    this.#tell(answer);
    await this.show();
  }

  #ignoreJob(id: string): Answer {
    const { list } = this.#jobs;
    const outcome = this.#following.ignore(list.jobs.find((job) => job.id === id));
    list.withdraw(id);
    list.withdrawUnwanted();
    return notice(outcome);
  }

  async #jump(): Promise<Answer> {
    return { announcement: await this.#window.jump() };
  }

  /** A menu item goes to the page, as if its keys were pressed. Quit must work even without one. */
  #choose(action: Action): void {
    if (action.type === 'quit') this.#quit();
    else this.#page.request({ type: 'act', action });
  }

  #tell(news: Answer): void {
    this.#page.request({ type: 'tell', news });
  }

  /** Answers at once, so that the page's keys do not wait for a dialog or a large file. */
  #tellLater(outcome: Promise<Sentence | undefined>): Answer {
    outcome.then(
      (words) => this.#tell(words ? notice(words) : {}),
      (error: unknown) => this.#tell(answerFor(error)),
    );
    return {};
  }

  /** Sets up what the first screen does not have to wait for. */
  #addExtras(): void {
    void this.#window.xServer.then((x) => x?.onKeymapChange(() => this.#shortcut.followLayout()));
    this.#history.watchFolder();
    refreshHookCopies(this.#home);
    // Opening the store moves the estimates of Sidemind 1.1 out of the data folder.
    new EstimateStore(this.#home, (trouble) => this.report(trouble));
    const trouble = this.#following.trouble();
    if (trouble) this.report(trouble);
    this.#relabelTray = createTray({
      show: () => void this.show(),
      jump: () => this.#choose({ type: 'jump' }),
      quit: () => this.#quit(),
    });
    try {
      this.#shortcut.set(this.#player.settings.shortcut);
    } catch (error) {
      this.report(describeCause(error));
    }
  }

  async #answerShortcut(): Promise<void> {
    if (!this.#window.hasKeyboard) return this.#summon();
    // On Wayland, the shortcut reaches us only while we have the keyboard.
    if (isWaylandSession(process.env)) return this.report(sentence('shortcut-no-way-back'));
    this.#jobs.banish();
  }

  /** Brings the window to the player, ready to type. */
  async #summon(): Promise<void> {
    this.#player.unroll();
    this.#draw();
    if (await this.#window.isInSight()) await this.#window.show();
    else await this.#window.comeToPointer();
  }

  /** True if quitting would lose a move, and the player has now been told so. */
  #warnsOfQuitting(): boolean {
    const cost = this.#player.costOfQuitting();
    if (!cost) return false;
    this.#page.request({ type: 'show-board' });
    this.report(cost);
    void this.#summon();
    return true;
  }

  #quit(): void {
    if (this.#warnsOfQuitting()) return;
    markQuit(this.#home, true);
    app.quit();
  }

  #draw(answer?: Answer): void {
    if (this.#window.hasKeyboard) this.#language.offerOnce();
    if (this.#language.followSetting()) this.#relabelTray?.();
    if (this.#player.settings.amiSpeaks) neverWaitForVoice();
    this.#window.followContents();
    const view = {
      ...this.#player.view(),
      ...this.#language.nextView(),
      jobs: this.#jobs.list.jobs,
      following: this.#following.view(),
      platform: process.platform,
      hasKeyboard: this.#window.hasKeyboard,
    };
    this.#page.sendView(view, answer);
    this.#jobs.followSettings();
    // Building the menus takes a while, so the window and its view go first.
    void this.#window.opened.then(() => setImmediate(() => this.#menu.update()));
  }
}

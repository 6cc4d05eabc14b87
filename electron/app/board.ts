// The board: its window, and the games behind it. It routes each intent from the page to the part
// that carries it out, and then sends the page the new view.
import { app } from 'electron';
import { check } from '../../shared/base/schemas.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Job } from '../../shared/jobs/job.ts';
import type { Facts } from '../../shared/jobs/presence.ts';
import { type Answer, notice, warning } from '../../shared/play/answer.ts';
import { dealIntent } from '../../shared/play/deal.ts';
import type { Move } from '../../shared/play/move.ts';
import type { SettingIntent } from '../../shared/play/settings.ts';
import { type Action, isMove } from '../../shared/protocol/actions.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import { RowError } from '../../shared/rules/game.ts';
import { newsDuringPlay } from '../../shared/words/jobs.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { copyId, copyResult } from '../desktop/clipboard.ts';
import { askToExport, askToImport } from '../desktop/history-dialogs.ts';
import { installCommand } from '../desktop/install-command.ts';
import { AppMenu } from '../desktop/menu.ts';
import { onNewDay } from '../desktop/new-day.ts';
import type { GlobalShortcut } from '../desktop/shortcut.ts';
import { neverWaitForVoice } from '../desktop/voice.ts';
import { HistoryStore } from '../store/history-store.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import { describeCause } from '../system/causes.ts';
import { FloatingWindow, WAYLAND_LIMITS } from '../window/floating-window.ts';
import type { Rect } from '../window/geometry.ts';
import { isUnsandboxed } from '../window/security.ts';
import { changeSetting } from './change-setting.ts';
import type { Following } from './following.ts';
import { PageLink, serveGames, serveStatistics } from './ipc.ts';
import type { JobWatch } from './job-watch.ts';
import { PlayerData } from './player-data.ts';
import { contentsOf, menuStateOf } from './player-state.ts';
import type { WindowLanguage } from './window-language.ts';

/** What the board needs from the rest of the app. */
interface BoardHost {
  readonly home: string;
  readonly preferences: PreferencesStore;
  readonly language: WindowLanguage;
  readonly following: Following;
  readonly jobs: JobWatch;
  readonly shortcut: GlobalShortcut;
  ignoreJob(id: string): Sentence;
  quit(): void;
}

function answerFor(error: unknown): Answer {
  const rows = error instanceof RowError ? [error.row] : undefined;
  return { notice: { sentence: describeCause(error), rows } };
}

export class Board {
  readonly window: FloatingWindow;
  readonly #host: BoardHost;
  readonly #page = new PageLink();
  readonly #history: HistoryStore;
  readonly #player: PlayerData;
  readonly #menu = new AppMenu(
    () => menuStateOf(this.#player),
    (action) => this.#choose(action),
  );
  #openMenusAndDialogs = 0;

  constructor(host: BoardHost, isHidden: boolean) {
    const { home, preferences } = host;
    const report = (trouble: Sentence): void => this.report(trouble);
    // A store can announce a change in the middle of a move, so the drawing waits until after it.
    const onChange = (): void => queueMicrotask(() => this.#draw());

    this.#host = host;
    this.#history = new HistoryStore(home);
    this.#player = new PlayerData(home, this.#history, preferences, { report, onChange });
    this.window = new FloatingWindow(
      () => contentsOf(this.#player),
      preferences.place,
      (place) => preferences.setPlace(place),
      isHidden,
    );
    this.#listenToWindow();

    if (!this.window.canBePlaced) report(WAYLAND_LIMITS);
    if (isUnsandboxed()) report(sentence('sandbox-is-off'));
    void this.window.opened.then(() => {
      this.#history.watchFolder();
      // Streaks and the dailies depend on the date.
      onNewDay(() => this.#history.emit('change'));
    });
  }

  async state(): Promise<Facts['board']> {
    if (!this.window.isShowing) return 'away';
    if (!(await this.window.isInSight())) return 'elsewhere';
    return this.window.hasKeyboard || this.#openMenusAndDialogs > 0 ? 'in-use' : 'in-sight';
  }

  /** Tells the player that something has gone wrong. */
  report(trouble: Sentence): void {
    this.#page.request({ type: 'report', trouble });
  }

  async show(): Promise<void> {
    if (!this.window.isShowing) this.window.standIn(undefined);
    this.#draw();
    await this.window.show();
  }

  /** Brings the window to the player, ready to type. */
  async summon(): Promise<void> {
    this.#player.unroll();
    if (await this.window.isInSight()) return this.show();
    this.window.standIn(undefined);
    this.#draw();
    await this.window.comeToPointer();
  }

  /** Opens in the ticker's place, on the game that was left or else a puzzle that fits the wait. */
  async play(ticker: Rect, waitMs: number | undefined): Promise<void> {
    const answer = await this.#player.dealForWait(waitMs).catch(answerFor);
    this.#showBoard(answer);
    await this.#standIn(ticker);
  }

  async listJobs(ticker: Rect): Promise<void> {
    this.#choose({ type: 'open', page: 'jobs' });
    await this.#standIn(ticker);
  }

  /** `news` has the results and questions that have just come. */
  showJobs(news: readonly Job[]): void {
    this.#draw();
    const job = news.find(({ long, asking }) => long || asking);
    if (job && this.window.hasKeyboard) this.#tell(notice(newsDuringPlay(job)));
  }

  callForAttention(): void {
    if (!this.window.browser.isDestroyed()) this.window.browser.flashFrame(true);
  }

  catchUpWithHistory(): void {
    this.#history.catchUp();
  }

  async dealForCommand(intent: unknown): Promise<void> {
    this.#showBoard(await this.#player.move(check(dealIntent, intent), true, true));
  }

  async jumpForCommand(): Promise<void> {
    this.#tell(await this.#jump());
  }

  costOfQuitting(): Sentence | undefined {
    return this.#player.costOfQuitting();
  }

  /** True if quitting would lose a move, and the player has now been told so. */
  warnsOfQuitting(): boolean {
    const cost = this.costOfQuitting();
    if (!cost) return false;
    this.#page.request({ type: 'show-board' });
    this.report(cost);
    void this.summon();
    return true;
  }

  #showBoard(answer: Answer): void {
    this.#draw();
    this.#page.request({ type: 'show-board' });
    this.#tell(answer);
  }

  async #standIn(ticker: Rect): Promise<void> {
    this.#player.unroll();
    this.#draw();
    this.window.standIn(ticker);
    await this.window.show();
  }

  #listenToWindow(): void {
    const { browser } = this.window;
    this.#page.connect(browser.webContents, {
      carryOut: (intent, isConfirmed) => this.#carryOut(intent, isConfirmed).catch(answerFor),
      reply: (answer) => this.#draw(answer),
    });
    serveStatistics(browser.webContents, this.#history);
    serveGames(browser.webContents, () => this.#player.gamesView());

    const followKeyboard = (): void => {
      this.#history.catchUp();
      this.#player.setInUse(this.window.hasKeyboard);
      this.#draw();
    };
    browser.on('focus', followKeyboard);
    browser.on('blur', followKeyboard);
    const lookAgain = (): void => this.#host.jobs.send('facts-changed');
    browser.on('focus', lookAgain).on('blur', lookAgain);
    browser.on('show', lookAgain).on('hide', lookAgain);
    browser.on('restore', lookAgain).on('minimize', lookAgain);

    // Chromium tells a screen reader nothing of a window that was hidden and comes back.
    const announceGame = (): void => {
      this.#tell({ announcement: describePosition(this.#player.view().game) });
    };
    browser.on('hide', () => browser.once('focus', announceGame));

    // Closing the window quits. A logout comes as `before-quit`, and must not be held up.
    const askBeforeClosing = (event: Electron.Event): void => {
      if (this.warnsOfQuitting()) event.preventDefault();
    };
    browser.on('close', askBeforeClosing);
    browser.on('closed', () => app.quit());
    app.on('before-quit', () => browser.off('close', askBeforeClosing));

    // Windows logs out without quitting its apps. Elsewhere, logging out and SIGTERM quit.
    browser.on('session-end', () => this.#player.flush());
    app.on('will-quit', () => this.#player.flush());
  }

  async #carryOut(intent: Intent, isConfirmed: boolean): Promise<Answer> {
    this.#host.language.noteIntent(intent);
    if (intent.type === 'ready') return {};
    if (isMove(intent)) return this.#move(intent, isConfirmed);

    const { browser } = this.window;
    switch (intent.type) {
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
        void this.#whileOpen(this.#menu.popUp(intent.menu, browser, intent));
        return {};
      case 'dismiss-job':
        this.#host.jobs.list.dismiss(intent.id);
        return {};
      case 'see-jobs':
        this.#host.jobs.list.markSeen();
        return {};
      case 'ignore-job':
        return notice(this.#host.ignoreJob(intent.id));
      case 'go-to-job':
        await this.#host.jobs.goTo(intent.id);
        return {};
      case 'follow-again':
        return notice(this.#host.following.followAgain(intent.rule));
      case 'look-for-hook':
        void this.#host.following.lookForHook();
        return {};
      case 'switch-hook':
        return notice(await this.#host.following.switchHook(intent.isOn));
      case 'minimise':
        await this.window.minimise();
        await this.#host.jobs.goTo();
        return {};
      case 'quit':
        this.#host.quit();
        return {};
      default:
        return this.#changeSetting(intent, isConfirmed);
    }
  }

  async #changeSetting(intent: SettingIntent, isConfirmed: boolean): Promise<Answer> {
    const isCoach = intent.type === 'toggle' && intent.setting === 'coach';
    const cost = isCoach && !isConfirmed && (await this.#player.costOfCoach());
    if (cost) return warning(cost);
    this.#host.jobs.send('facts-changed');
    return changeSetting(intent, this.#player, this.#host.shortcut);
  }

  /** "Learn in a minute" ends with the offer of the shell hook. The result does not wait for it. */
  async #move(move: Move, isConfirmed: boolean): Promise<Answer> {
    const wasLearning = this.#player.session.learning;
    const answer = await this.#player.move(move, isConfirmed);
    if (wasLearning && !this.#player.session.learning) {
      const { game } = this.#player.view();
      // The offer takes the result's place in the message area, so a screen reader is told it apart.
      const announcement = game.screen === 'board' ? game.result : undefined;
      void this.#host.following.offerHook().then((offer) => {
        if (offer.notice) this.#tell({ ...offer, announcement });
      });
    }
    return answer;
  }

  async #jump(): Promise<Answer> {
    return { announcement: await this.window.jump() };
  }

  /** A menu item goes to the page, as if its keys were pressed. Quit must work even without one. */
  #choose(action: Action): void {
    if (action.type === 'quit') this.#host.quit();
    else this.#page.request({ type: 'act', action });
  }

  #tell(news: Answer): void {
    this.#page.request({ type: 'tell', news });
  }

  /** Answers at once, so that the page's keys do not wait for a dialog or a large file. */
  #tellLater(outcome: Promise<Sentence | undefined>): Answer {
    this.#whileOpen(outcome).then(
      (words) => this.#tell(words ? notice(words) : {}),
      (error: unknown) => this.#tell(answerFor(error)),
    );
    return {};
  }

  /** The board's own menus and dialogs take the keyboard, but the player has not left it. */
  async #whileOpen<Outcome>(menuOrDialog: Promise<Outcome>): Promise<Outcome> {
    this.#openMenusAndDialogs += 1;
    try {
      return await menuOrDialog;
    } finally {
      this.#openMenusAndDialogs -= 1;
      this.#host.jobs.send('facts-changed');
    }
  }

  #draw(answer?: Answer): void {
    if (this.window.hasKeyboard) this.#host.language.offerOnce();
    this.#host.language.followSetting();
    if (this.#player.settings.amiSpeaks) neverWaitForVoice();
    this.window.followContents();
    const view = {
      ...this.#player.view(),
      ...this.#host.language.nextView(),
      jobs: this.#host.jobs.jobs,
      earlierJobs: this.#host.jobs.list.earlier,
      following: this.#host.following.view(),
      platform: process.platform,
      hasKeyboard: this.window.hasKeyboard,
      canBeOnEveryWorkspace: this.window.canBeOnEveryWorkspace,
    };
    this.#page.sendView(view, answer);
    this.#host.jobs.followSettings();
    // Building the menus takes a while, so the window and its view go first.
    void this.window.opened.then(() => setImmediate(() => this.#menu.update()));
  }
}

// The board's window and the games behind it. It shows the window when it is asked for, and sends the
// page a new view after each change.
import { app } from 'electron';
import { check } from '../../shared/base/schemas.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Job } from '../../shared/jobs/job.ts';
import type { Facts } from '../../shared/jobs/presence.ts';
import { type Answer, notice } from '../../shared/play/answer.ts';
import { dealIntent } from '../../shared/play/deal.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { newsDuringPlay } from '../../shared/words/jobs.ts';
import { describeSituation } from '../../shared/words/messages.ts';
import { AppMenu } from '../desktop/menu.ts';
import { onNewDay } from '../desktop/new-day.ts';
import { neverWaitForVoice } from '../desktop/voice.ts';
import { HistoryStore } from '../store/history-store.ts';
import { FloatingWindow, WAYLAND_LIMITS } from '../window/floating-window.ts';
import type { Rect } from '../window/geometry.ts';
import { isUnsandboxed } from '../window/security.ts';
import { answerFor, type BoardHost, IntentRouter } from './intent-router.ts';
import { PageLink, serveGames, serveStatistics } from './ipc.ts';
import { PlayerData } from './player-data.ts';
import { contentsOf, menuStateOf } from './player-state.ts';

export class BoardWindow {
  readonly window: FloatingWindow;
  readonly #host: BoardHost;
  readonly #page = new PageLink();
  readonly #history: HistoryStore;
  readonly #player: PlayerData;
  readonly #menu = new AppMenu(
    () => menuStateOf(this.#player),
    (action) => this.#choose(action),
  );
  readonly #router: IntentRouter;

  constructor(host: BoardHost, isHidden: boolean) {
    const { dataFolder, preferences } = host;
    const report = (trouble: Sentence): void => this.report(trouble);
    // A store can announce a change in the middle of a move, so the drawing waits until after it.
    const onChange = (): void => queueMicrotask(() => this.#draw());

    this.#host = host;
    this.#history = new HistoryStore(dataFolder);
    this.#player = new PlayerData(dataFolder, this.#history, preferences, { report, onChange });
    this.window = new FloatingWindow(
      () => contentsOf(this.#player),
      preferences.place,
      (place) => preferences.setPlace(place),
      isHidden,
    );
    this.#router = new IntentRouter(host, {
      window: this.window,
      menu: this.#menu,
      player: this.#player,
      history: this.#history,
      tell: (news) => this.#tell(news),
    });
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
    return this.window.hasKeyboard || this.#router.hasMenuOrDialogOpen ? 'in-use' : 'in-sight';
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
    await this.#showInPlaceOf(ticker);
  }

  async listJobs(ticker: Rect): Promise<void> {
    this.#choose({ type: 'open', page: 'jobs' });
    await this.#showInPlaceOf(ticker);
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
    // A command has no way to confirm a warning, so it counts as confirmed.
    const isConfirmed = true;
    const isCommand = true;
    this.#showBoard(await this.#player.move(check(dealIntent, intent), isConfirmed, isCommand));
  }

  async jumpForCommand(): Promise<void> {
    this.#tell({ announcement: await this.window.jump() });
  }

  warningOfQuitting(): Sentence | undefined {
    return this.#player.warningOfQuitting();
  }

  /** True if quitting would lose a move, and the player has now been told so. */
  warnsOfQuitting(): boolean {
    const loss = this.warningOfQuitting();
    if (!loss) return false;
    this.#page.request({ type: 'show-board' });
    this.report(loss);
    void this.summon();
    return true;
  }

  #showBoard(answer: Answer): void {
    this.#draw();
    this.#page.request({ type: 'show-board' });
    this.#tell(answer);
  }

  async #showInPlaceOf(ticker: Rect): Promise<void> {
    this.#player.unroll();
    this.#draw();
    this.window.standIn(ticker);
    await this.window.show();
  }

  #listenToWindow(): void {
    const { browser } = this.window;
    this.#page.connect(browser.webContents, {
      carryOut: (intent, isConfirmed) =>
        this.#router.carryOut(intent, isConfirmed).catch(answerFor),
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
    // Whether the ticker shows depends on the state of this window.
    const lookAgain = (): void => this.#host.jobs.send('facts-changed');
    browser.on('focus', lookAgain).on('blur', lookAgain);
    browser.on('show', lookAgain).on('hide', lookAgain);
    browser.on('restore', lookAgain).on('minimize', lookAgain);

    // Chromium tells a screen reader nothing of a window that was hidden and comes back.
    const announceGame = (): void => {
      this.#tell({ announcement: describeSituation(this.#player.view().game) });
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

  /** A menu item goes to the page, as if its keys were pressed. Quit must work even if the page has died. */
  #choose(action: Action): void {
    if (action.type === 'quit') this.#host.quit();
    else this.#page.request({ type: 'act', action });
  }

  #tell(news: Answer): void {
    this.#page.request({ type: 'tell', news });
  }

  #draw(answer?: Answer): void {
    if (this.window.hasKeyboard) this.#host.language.offerOnce();
    this.#host.language.applySetting();
    if (this.#player.settings.amiSpeaks) neverWaitForVoice();
    this.window.fitContents();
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
    this.#host.jobs.applySettings();
    // Building the menus takes a while, so the window and its view go first.
    void this.window.opened.then(() => setImmediate(() => this.#menu.update()));
  }
}

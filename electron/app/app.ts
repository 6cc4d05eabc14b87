// The running app. It answers the `sidemind` command, the tray and the global shortcut, and shows the
// jobs in the ticker or in notifications.
// The board, with the games, the solver and the history, is loaded when the player first asks for it.
import type { Socket } from 'node:net';
import { app } from 'electron';
import { Failure } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Job } from '../../shared/jobs/job.ts';
import type { OnShow } from '../../shared/jobs/presence.ts';
import type { Call } from '../../shared/protocol/calls.ts';
import { GlobalShortcut } from '../desktop/shortcut.ts';
import { createTray } from '../desktop/tray.ts';
import { refreshHookCopies } from '../hook/install.ts';
import { Notifier } from '../jobs/notifier.ts';
import { isWaylandSession } from '../link/launch-flags.ts';
import { setQuitFlag } from '../link/quit-flag.ts';
import { EstimateStore } from '../store/estimate-store.ts';
import { PreferencesStore } from '../store/preferences-store.ts';
import { describeCause } from '../system/causes.ts';
import type { BoardWindow } from './board-window.ts';
import { FollowSettings } from './follow-settings.ts';
import { JobWatch } from './job-watch.ts';
import { Ticker } from './ticker.ts';
import { isNewFolder, WindowLanguage } from './window-language.ts';

export class Sidemind {
  readonly dataFolder: string;
  readonly preferences: PreferencesStore;
  readonly language: WindowLanguage;
  readonly following: FollowSettings;
  readonly jobs: JobWatch;
  readonly shortcut = new GlobalShortcut(() => void this.#answerShortcut());
  readonly #ticker: Ticker;
  readonly #notifier = new Notifier((job) => this.#answerNotification(job));
  /** What has gone wrong before there was a board to say so. */
  readonly #troubles: Sentence[] = [];
  #loading: Promise<BoardWindow> | undefined;
  #board: BoardWindow | undefined;
  #updateTray: ((isQuiet: boolean) => void) | undefined;

  /** With `background`, a job has started the app, and the board stays unloaded. */
  constructor(dataFolder: string, background: boolean) {
    const report = (trouble: Sentence): void => this.report(trouble);
    const redraw = (): void => queueMicrotask(() => this.#redraw());
    const isNew = isNewFolder(dataFolder);
    this.dataFolder = dataFolder;
    this.preferences = new PreferencesStore(dataFolder, report, redraw);
    this.language = new WindowLanguage(this.preferences, isNew);
    this.following = new FollowSettings(dataFolder, redraw);
    this.jobs = new JobWatch({
      dataFolder,
      settings: () => this.preferences.settings,
      isIgnored: (label) => this.following.isIgnored(label),
      boardState: async () => (await this.#board?.state()) ?? 'away',
      tickerBounds: () => this.#ticker.bounds,
      show: (shown, news) => this.#showJobs(shown, news),
      report,
    });
    this.#ticker = new Ticker(this.preferences, this.language, {
      play: () => void this.#play(),
      listJobs: () => void this.#listJobs(),
      goTo: (id) => void this.jobs.goTo(id),
      dismiss: (id) => this.jobs.list.dismiss(id),
      ignore: (id) => this.#ignoreFromTicker(id),
      moved: () => this.jobs.send('facts-changed'),
      switchQuiet: () => this.jobs.send('quiet-switched'),
      quit: () => this.quit(),
    });
    // After Quit, this flag stops the hook from starting the app. Starting it again lifts that.
    setQuitFlag(dataFolder, false);
    app.on('will-quit', () => {
      this.preferences.flush();
      this.#notifier.keepOnly([]);
    });

    const firstScreen = background ? Promise.resolve() : this.loadBoard({ isHidden: false });
    void firstScreen.then(() => this.#addExtras());
  }

  /** Tells the player that something has gone wrong. */
  report(trouble: Sentence): void {
    if (this.#board) this.#board.report(trouble);
    else this.#troubles.push(trouble);
  }

  /** Opens the board as the player's own choice, so that it stays when they go back to work. */
  async show(): Promise<void> {
    await (await this.loadBoard()).show();
    this.jobs.send('opened-by-hand');
  }

  /** Gives the board the keyboard, unless it has been put away. */
  async takeKeyboard(): Promise<void> {
    if (this.#board?.window.isShowing) await this.#board.window.show();
  }

  /** Answers the `sidemind` command. */
  async answer(call: Call, connection: Socket): Promise<readonly Job[] | void> {
    const { list } = this.jobs;
    switch (call.type) {
      case 'job':
        return list.receive(call, connection);
      case 'job-withdrawn':
        return list.withdraw(call.id);
      case 'ignore-rules-changed':
        return list.withdrawUnwanted();
      case 'named-waits-changed':
        return this.jobs.namedWaits.catchUp();
      case 'jobs':
        return [...list.newestFirst, ...(call.all ? list.earlier : [])];
      case 'quit':
        return this.#quitForCommand();
      case 'show':
        return this.show();
      case 'hide':
        (await this.#loading)?.window.hide();
        return this.jobs.send('hidden');
      case 'toggle': {
        const board = await this.#loading;
        return (await board?.window.isInSight()) ? this.#putAway() : this.#summon();
      }
      case 'jump':
        return this.#jump();
      case 'history-changed':
        return this.#board?.catchUpWithHistory();
      case 'deal':
        await (await this.loadBoard()).dealForCommand(call.intent);
        return this.show();
    }
  }

  /** Stops following a job and others like it. Returns what to tell the player. */
  ignoreJob(id: string): Sentence {
    const { list } = this.jobs;
    const outcome = this.following.ignore(list.jobs.find((job) => job.id === id));
    list.withdraw(id);
    list.withdrawUnwanted();
    return outcome;
  }

  quit(): void {
    if (this.#board?.warnsOfQuitting()) return;
    setQuitFlag(this.dataFolder, true);
    app.quit();
  }

  #quitForCommand(): void {
    const loss = this.#board?.warningOfQuitting();
    if (loss) throw new Failure(loss);
    // The command's reply must be sent before the app goes.
    setImmediate(() => this.quit());
  }

  /** Loads the board, if it has not been loaded yet. */
  loadBoard({ isHidden } = { isHidden: true }): Promise<BoardWindow> {
    this.#loading ??= import('./board-window.ts').then(async ({ BoardWindow }) => {
      const board = new BoardWindow(this, isHidden);
      this.#board = board;
      for (const trouble of this.#troubles.splice(0)) board.report(trouble);
      await board.window.opened;
      return board;
    });
    return this.#loading;
  }

  /** Opens the board in the ticker's place. */
  async #play(): Promise<void> {
    const { bounds, job } = this.#ticker;
    const leftMs = job?.usualMs && !job.end ? job.usualMs - job.elapsedMs : 0;
    await (await this.loadBoard()).play(bounds, leftMs > 0 ? leftMs : undefined);
    this.jobs.send('opened-by-play');
  }

  async #listJobs(): Promise<void> {
    await (await this.loadBoard()).listJobs(this.#ticker.bounds);
    this.jobs.send('opened-by-play');
  }

  /** Brings the board to the player, ready to type. */
  async #summon(): Promise<void> {
    if (this.#ticker.job) return this.#play();
    await (await this.loadBoard()).summon();
    this.jobs.send('opened-by-hand');
  }

  #putAway(): void {
    this.#board?.window.hide();
  }

  async #jump(): Promise<void> {
    if (this.#ticker.job) this.#ticker.jump();
    else await (await this.loadBoard()).jumpForCommand();
  }

  async #answerShortcut(): Promise<void> {
    if (!this.#board?.window.hasKeyboard) return this.#summon();
    // On Wayland, the shortcut reaches us only while we have the keyboard. So it could not bring a
    // hidden board back.
    if (isWaylandSession(process.env)) return this.report(sentence('shortcut-no-way-back'));
    this.#putAway();
  }

  #answerNotification({ id, canGoTo }: Job): void {
    void (canGoTo ? this.jobs.goTo(id) : this.#summon());
  }

  #ignoreFromTicker(id: string): void {
    try {
      this.ignoreJob(id);
    } catch (error) {
      // The ticker has no room to say why it failed, so the board opens to say it.
      this.report(describeCause(error));
      void this.#listJobs();
    }
  }

  #showJobs(shown: OnShow, news: readonly Job[]): void {
    const { tickerJobs: jobs, isQuiet } = shown;
    // Once the board is loaded, the ticker leaves the chime to it.
    const chimes = this.preferences.settings.chime && !this.#board && !isQuiet;
    if (shown.mustBoardLeave) this.#putAway();
    this.#ticker.draw({ jobs, news, chimes });
    this.#board?.showJobs(news);
    this.#updateTray?.(isQuiet);

    this.#notifier.keepOnly(isQuiet ? [] : this.jobs.jobs);
    // A screen reader may ignore a window that never has the keyboard, but reads a notification.
    const isReadAloud = jobs.length > 0 && app.accessibilitySupportEnabled;
    if (!shown.needsNotification && !isReadAloud) return;
    for (const job of news) this.#notifier.notify(job, () => this.#board?.callForAttention());
  }

  #redraw(): void {
    this.language.applySetting();
    this.jobs.applySettings();
    this.jobs.send('facts-changed');
  }

  /** Sets up what the first screen does not have to wait for. */
  #addExtras(): void {
    void this.jobs.frontWindows.server.then((server) =>
      server?.onKeymapChange(() => this.shortcut.registerAgain()),
    );
    refreshHookCopies(this.dataFolder);
    // Opening the store moves the estimates of Sidemind 1.1 out of the data folder.
    new EstimateStore(this.dataFolder, (trouble) => this.report(trouble));
    const trouble = this.following.trouble();
    if (trouble) this.report(trouble);
    this.#updateTray = createTray({
      show: () => void this.show(),
      jump: () => void this.#jump().catch((error: unknown) => this.report(describeCause(error))),
      switchQuiet: () => this.jobs.send('quiet-switched'),
      quit: () => this.quit(),
    });
    try {
      this.shortcut.set(this.preferences.settings.shortcut);
    } catch (error) {
      this.report(describeCause(error));
    }
    this.#redraw();
  }
}

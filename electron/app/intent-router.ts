// Hands each intent from the page to the part of the app that carries it out.
import type { Sentence } from '../../shared/base/sentence.ts';
import { type Answer, notice, warning } from '../../shared/play/answer.ts';
import type { Move } from '../../shared/play/move.ts';
import type { SettingIntent } from '../../shared/play/settings.ts';
import { isMove } from '../../shared/protocol/actions.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import { RowError } from '../../shared/rules/game.ts';
import { copyId, copyResult } from '../desktop/clipboard.ts';
import { askToExport, askToImport } from '../desktop/history-dialogs.ts';
import { installCommand } from '../desktop/install-command.ts';
import type { AppMenu } from '../desktop/menu.ts';
import type { GlobalShortcut } from '../desktop/shortcut.ts';
import type { HistoryStore } from '../store/history-store.ts';
import type { PreferencesStore } from '../store/preferences-store.ts';
import { describeCause } from '../system/causes.ts';
import type { FloatingWindow } from '../window/floating-window.ts';
import { changeSetting } from './change-setting.ts';
import type { FollowSettings } from './follow-settings.ts';
import type { JobWatch } from './job-watch.ts';
import type { PlayerData } from './player-data.ts';
import type { WindowLanguage } from './window-language.ts';

/** What the board needs from the rest of the app. */
export interface BoardHost {
  readonly dataFolder: string;
  readonly preferences: PreferencesStore;
  readonly language: WindowLanguage;
  readonly following: FollowSettings;
  readonly jobs: JobWatch;
  readonly shortcut: GlobalShortcut;
  ignoreJob(id: string): Sentence;
  quit(): void;
}

/** What is loaded with the board. */
interface BoardParts {
  readonly window: FloatingWindow;
  readonly menu: AppMenu;
  readonly player: PlayerData;
  readonly history: HistoryStore;
  /** Sends the page news that is no reply to an intent. */
  tell(news: Answer): void;
}

export function answerFor(error: unknown): Answer {
  const rows = error instanceof RowError ? [error.row] : undefined;
  return { notice: { sentence: describeCause(error), rows } };
}

export class IntentRouter {
  readonly #host: BoardHost;
  readonly #parts: BoardParts;
  #openMenusAndDialogs = 0;

  constructor(host: BoardHost, parts: BoardParts) {
    this.#host = host;
    this.#parts = parts;
  }

  /** The board's own menus and dialogs take the keyboard, but the player has not left it. */
  get hasMenuOrDialogOpen(): boolean {
    return this.#openMenusAndDialogs > 0;
  }

  async carryOut(intent: Intent, isConfirmed: boolean): Promise<Answer> {
    this.#host.language.takeIntent(intent);
    if (intent.type === 'ready') return {};
    if (isMove(intent)) return this.#move(intent, isConfirmed);

    const { window, menu, player, history } = this.#parts;
    const { browser } = window;
    switch (intent.type) {
      case 'copy-id':
        return copyId(player.session, intent.code);
      case 'share':
        return copyResult(player.share());
      case 'export':
        return this.#tellLater(askToExport(browser, history, intent.format));
      case 'import':
        return this.#tellLater(askToImport(browser, history));
      case 'install-command':
        return this.#tellLater(installCommand(process.resourcesPath));
      case 'jump':
        return { announcement: await window.jump() };
      case 'open-menu':
        void this.#whileOpen(menu.popUp(intent.menu, browser, intent));
        return {};
      case 'dismiss-job':
        this.#host.jobs.list.dismiss(intent.id);
        return {};
      case 'see-jobs':
        this.#host.jobs.list.setSeen();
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
        await window.minimise();
        // If a job needs the player, its terminal gets the keyboard.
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
    const loss = isCoach && !isConfirmed && (await this.#parts.player.warningOfCoach());
    if (loss) return warning(loss);
    this.#host.jobs.send('facts-changed');
    return changeSetting(intent, this.#parts.player, this.#host.shortcut);
  }

  /** Makes a move. If it ends "Learn in a minute", an offer of the hook follows the answer. */
  async #move(move: Move, isConfirmed: boolean): Promise<Answer> {
    const wasLearning = this.#parts.player.session.learning;
    const answer = await this.#parts.player.move(move, isConfirmed);
    if (wasLearning && !this.#parts.player.session.learning) {
      const { game } = this.#parts.player.view();
      // The offer replaces the game's result in the message area, so the result is announced with it.
      const announcement = game.screen === 'board' ? game.result : undefined;
      void this.#host.following.offerHook().then((offer) => {
        if (offer.notice) this.#parts.tell({ ...offer, announcement });
      });
    }
    return answer;
  }

  /** Answers at once, so that the page's keys do not wait for a dialog or a large file. */
  #tellLater(outcome: Promise<Sentence | undefined>): Answer {
    this.#whileOpen(outcome).then(
      (words) => this.#parts.tell(words ? notice(words) : {}),
      (error: unknown) => this.#parts.tell(answerFor(error)),
    );
    return {};
  }

  async #whileOpen<Outcome>(menuOrDialog: Promise<Outcome>): Promise<Outcome> {
    this.#openMenusAndDialogs += 1;
    try {
      return await menuOrDialog;
    } finally {
      this.#openMenusAndDialogs -= 1;
      this.#host.jobs.send('facts-changed');
    }
  }
}

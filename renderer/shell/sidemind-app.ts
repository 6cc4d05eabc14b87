import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { sentence } from '../../shared/base/sentence.ts';
import type { Answer } from '../../shared/play/answer.ts';
import type { Pencil } from '../../shared/play/pencil.ts';
import {
  type Action,
  type HintWanted,
  isMove,
  isPageAction,
  type PageAction,
} from '../../shared/protocol/actions.ts';
import type { Request } from '../../shared/protocol/bridge.ts';
import type { MenuId } from '../../shared/protocol/controls.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import { t } from '../../shared/words/translate.ts';
import type { GameScreen } from '../board/game-screen.ts';
import { Keyboard, type KeyboardHost } from '../input/keyboard.ts';
import type { renderPage } from '../pages/pages.ts';
import { Component } from '../ui/component.ts';
import { IntentQueue } from './intent-queue.ts';
import type { TitleBar } from './title-bar.ts';
import {
  isConfirming,
  messageOf,
  OPENING,
  type Place,
  reduce,
  type ShownMessage,
  type WindowEvent,
} from './window-state.ts';
import '../board/game-screen.ts';
import '../pages/styles.ts';
import './message-area.ts';
import './status-strip.ts';
import './title-bar.ts';
import './view-announcer.ts';
import './sidemind-app.css';

/** These edit the row, so whoever does one has finished with the notes. */
const ROW_EDITS: readonly Intent['type'][] = ['select', 'drop', 'reuse'];

function isForTurn(hint: Intent & { type: 'take-hint' }, { game }: View): boolean {
  return hint.game === game.id && hint.rows === game.rows.length;
}

/** The whole window. It draws main's view, and carries out every action of the components in it. */
@customElement('sidemind-app')
export class SidemindApp extends Component implements KeyboardHost {
  @property({ attribute: false }) view!: View;
  @state() private windowState = OPENING;
  /** The pages are loaded once the board is up, so that the first screen does not wait for them. */
  @state() private renderPage: typeof renderPage | undefined;
  @query('title-bar') private titleBar!: TitleBar;
  @query('game-screen') private gameScreen!: GameScreen | null;
  readonly #queue = new IntentQueue((intent) => this.#send(intent));
  readonly #keyboard = new Keyboard(this);

  constructor() {
    super();
    this.addEventListener('act', ({ detail }) => this.act(detail));
    this.addEventListener('say', ({ detail }) => {
      this.#dispatch({ type: 'say', message: detail ?? undefined });
    });
    this.addEventListener('keep-saying', ({ detail }) => {
      this.#dispatch({ type: 'keep-saying', message: detail });
    });
    this.addEventListener('point-at', ({ detail }) => {
      this.#dispatch({ type: 'point-at', line: detail ?? undefined });
    });
  }

  get isOnBoard(): boolean {
    return this.windowState.place.page === 'board' && this.view.game.screen === 'board';
  }

  get #isOnGames(): boolean {
    return this.windowState.place.page === 'games';
  }

  get pencil(): Pencil | undefined {
    return this.windowState.pencil;
  }

  get isShowingHint(): boolean {
    return this.isOnBoard && this.windowState.lasting !== undefined && !this.view.settings.rolledUp;
  }

  get isAskingToSubmitAgain(): boolean {
    return isConfirming(this.windowState, this.view, { type: 'submit' });
  }

  receiveView(view: View, answer: Answer | undefined): void {
    // There is no earlier view when the first one comes.
    const before = this.view ?? view;
    this.view = view;
    this.#dispatch({ type: 'view', before, after: view });
    if (view.game.id !== before.game.id) this.#keyboard.forgetStrays();
    if (!answer) return;
    const intent = this.#queue.awaited;
    this.#dispatch({ type: 'answer', answer, intent });
    // A hint shows only if main has applied it. Main has not if it answers with a notice (a warning
    // or a refusal), or if the hint is for a turn that has passed.
    const isThisTurn = intent?.type === 'take-hint' && isForTurn(intent, view);
    if (isThisTurn && !answer.notice) this.gameScreen?.showHint(intent);
    // A warning has to be seen before it can be confirmed.
    if (answer.needsConfirmation) this.#unroll();
    this.#queue.sendNext();
  }

  receiveRequest(request: Request): void {
    switch (request.type) {
      case 'act':
        return this.act(request.action);
      case 'show-board':
        return this.#dispatch({ type: 'open', place: { page: 'board' } });
      case 'tell':
        return this.#dispatch({ type: 'answer', answer: request.news });
      case 'report':
        return this.#dispatch({ type: 'trouble', trouble: request.trouble });
    }
  }

  override act(action: Action): void {
    if (isPageAction(action)) {
      // A hint leads up to an intent, which may confirm the warning that is on show.
      const mayConfirm = messageOf(this.windowState, this.view)?.confirms?.type === 'take-hint';
      const keepsWarning = action.type === 'hint' && mayConfirm && !this.view.settings.rolledUp;
      if (!keepsWarning) this.#dispatch({ type: 'acted' });
      this.#unroll();
      this.#carryOut(action);
      return;
    }
    // A closing menu returns the focus to where it was. If that were the menu's button, a screen
    // reader would keep typed keys from the game.
    if (action.type === 'open-menu' && this.isOnBoard) this.focusMain();
    const { pencil } = this;
    if (pencil && (pencil.isForOneStroke || ROW_EDITS.includes(action.type))) {
      this.#dispatch({ type: 'take-notes', pencil: undefined });
    }
    // The Play ID and Games pages stay until their game is dealt, since a warning may need a second press.
    const staysOpen = action.type === 'play-id' || this.#isOnGames;
    const showsBoard = isMove(action) && !staysOpen;
    if (showsBoard) this.#dispatch({ type: 'open', place: { page: 'board' } });
    if (showsBoard && action.type !== 'take-hint') this.#dispatch({ type: 'played-on' });
    this.#queue.add(action);
  }

  openMenu(id: MenuId): void {
    this.titleBar.openMenu(id);
  }

  focusMain(): void {
    this.querySelector('main')?.focus();
  }

  #dispatch(event: WindowEvent): void {
    this.windowState = reduce(this.windowState, event);
  }

  #send(intent: Intent): void {
    const isConfirmed = isConfirming(this.windowState, this.view, intent);
    // These two lead up to an action, so a warning stays on show through them.
    if (intent.type !== 'open-menu' && intent.type !== 'unroll') this.#dispatch({ type: 'acted' });
    window.sidemind.send(intent, isConfirmed);
  }

  #unroll(): void {
    if (this.view.settings.rolledUp) this.#queue.add({ type: 'unroll' });
  }

  #carryOut(action: PageAction): void {
    switch (action.type) {
      case 'open':
        return this.#open({ page: action.page, game: action.game });
      case 'back':
        if (this.windowState.place.page === 'board') return this.act({ type: 'leave-table' });
        return this.#dispatch({ type: 'back' });
      case 'take-notes':
        return this.#takeNotes({ position: action.position, tool: action.tool });
      case 'cross-off-one':
        return this.#takeNotes({ tool: 'out', isForOneStroke: true });
      case 'close-notes':
        return this.#dispatch({ type: 'take-notes', pencil: undefined });
      case 'close-hint':
        return this.#dispatch({ type: 'stop-saying' });
      case 'step-back':
        return this.gameScreen?.showStepBefore();
      case 'hint':
        return this.#hint(action.want ?? 'step');
    }
  }

  #hint(want: HintWanted): void {
    this.#dispatch({ type: 'open', place: { page: 'board' } });
    if (this.view.game.screen !== 'board') this.say(sentence('only-when-guessing'));
    else void this.updateComplete.then(() => this.gameScreen?.hint(want));
  }

  #open(place: Place): void {
    const { game } = this.view;
    const canReview = place.game !== undefined || (game.screen === 'board' && game.review.isOpen);
    if (place.page === 'review' && !canReview) this.say(sentence('review-too-early'));
    else this.#dispatch({ type: 'open', place });
  }

  /** Starts taking notes, or changes the position or the tool. With nothing to change, it stops. */
  #takeNotes(wanted: Partial<Pencil>): void {
    const { game } = this.view;
    if (game.screen !== 'board' || game.status !== 'playing') {
      this.say(sentence('notes-too-late'));
      return;
    }
    const current = this.pencil;
    const position = wanted.position ?? current?.position ?? game.entry.cursor;
    const tool = wanted.tool ?? current?.tool ?? 'strike';
    const isUnchanged = !wanted.tool && position === current?.position;
    const pencil = isUnchanged
      ? undefined
      : { position, tool, isForOneStroke: wanted.isForOneStroke };
    this.#dispatch({ type: 'take-notes', pencil });
  }

  protected override firstUpdated(): void {
    requestIdleCallback(() => void this.#loadPages());
  }

  async #loadPages(): Promise<void> {
    const pages = await import('../pages/pages.ts');
    this.renderPage = pages.renderPage;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const message = messageOf(this.windowState, view);
    // The application role has screen readers pass typed keys on to the game. It covers the bar
    // too, because Orca says nothing of the first control outside it.
    return html`<div
      role=${this.isOnBoard ? 'application' : nothing}
      aria-label=${this.isOnBoard ? t('area-game') : nothing}
    >
      <title-bar role="banner" .view=${view}></title-bar>
      <div class="below-bar" ?hidden=${view.settings.rolledUp}>
        <status-strip .view=${view} .isOnGames=${this.#isOnGames}></status-strip>
        ${this.#renderMiddle(message)}
        <message-area .message=${message} .game=${view.game}></message-area>
      </div>
      <view-announcer
        .view=${view}
        .message=${message}
        .announcement=${this.windowState.announcement}
      ></view-announcer>
    </div>`;
  }

  #renderMiddle(message: ShownMessage | undefined): unknown {
    const { view } = this;
    const { page, game } = this.windowState.place;
    if (page !== 'board' || view.game.screen !== 'board') {
      if (!this.renderPage) void this.#loadPages();
      return this.renderPage?.(page, view, game);
    }
    return html`<game-screen
      .game=${view.game}
      .coach=${view.isCoached}
      .hasKeyboard=${view.hasKeyboard}
      .pencil=${this.pencil}
      .message=${message}
    ></game-screen>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sidemind-app': SidemindApp;
  }
}

import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type Action, isRequest, type PageName, type Request } from '../../shared/bridge.ts';
import { changesTable } from '../../shared/intent.ts';
import { type Message, movedOn, type View } from '../../shared/view.ts';
import { Keyboard, type KeyboardHost } from '../input/keyboard.ts';
import { PAGES } from '../pages/pages.ts';
import { Component } from './component.ts';
import './game-screen.ts';
import type { GameScreen } from './game-screen.ts';
import './status-strip.ts';
import './title-bar.ts';
import type { TitleBar } from './title-bar.ts';
import './view-announcer.ts';

const CROSS_PROMPT = 'Type the symbol to cross off, or to bring back.';

/** The whole window. It owns what main has no need to know: the open page, and what it last said. */
@customElement('sidemind-app')
export class SidemindApp extends Component implements KeyboardHost {
  @property({ attribute: false }) view!: View;
  @state() private page: PageName = 'board';
  /** The window's own line in the message area; it lasts until the player does something else. */
  @state() private said: string | undefined;
  /** A hint, or Ami's question on her page; it stands in for the game's own message. */
  @state() private standing: Message | undefined;
  @query('title-bar') private titleBar!: TitleBar;
  @query('game-screen') private gameScreen!: GameScreen | null;
  /** A notice that was given on another page, and so is not repeated on this one. */
  #staleNotice: string | null = null;

  constructor() {
    super();
    new Keyboard(this);
    this.addEventListener('act', ({ detail }) => this.act(detail));
    this.addEventListener('say', ({ detail }) => (this.said = detail));
    this.addEventListener('keep-saying', ({ detail }) => {
      [this.standing, this.said, this.#staleNotice] = [detail, undefined, this.view.notice];
    });
  }

  get onBoard(): boolean {
    return this.page === 'board';
  }

  /** The mode lasts exactly as long as its prompt is showing. */
  get crossing(): boolean {
    return this.said === CROSS_PROMPT;
  }

  set crossing(on: boolean) {
    if (on !== this.crossing) this.said = on ? CROSS_PROMPT : undefined;
  }

  override act(action: Action): void {
    if (action.type !== 'open-menu') this.said = undefined;
    if (isRequest(action)) return this.#fulfil(action);
    window.sidemind.send(action);
    if (changesTable(action)) this.#open('board');
    // The same notice may be about to be given afresh.
    if (action.type !== 'open-menu') this.#staleNotice = null;
  }

  openMenu(name: string): void {
    this.titleBar.openMenu(name);
  }

  focusMain(): void {
    this.querySelector('main')?.focus();
  }

  #fulfil(request: Request): void {
    if (this.view.settings.rolledUp) window.sidemind.send({ type: 'unroll' });
    const { status } = this.view.game;
    if (request.type === 'open' && request.page === 'review' && status === 'playing') {
      this.said = 'The review is for afterwards. Finish the game first.';
      return;
    }
    this.#open(request.type === 'open' ? request.page : 'board');
    if (request.type === 'hint') void this.updateComplete.then(() => this.gameScreen?.hint());
    this.crossing = request.type === 'cross-next';
  }

  #open(page: PageName): void {
    if (page === this.page) return;
    [this.page, this.standing, this.#staleNotice] = [page, undefined, this.view.notice];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    if (!before) return;
    const { game, notice } = this.view;
    if (movedOn(before.game, game)) this.standing = this.said = undefined;
    if (game.id !== before.game.id) this.page = 'board';
    if (notice !== before.notice) this.#staleNotice = null;
    if (notice !== before.notice && notice) this.said = undefined;
  }

  #message(): Message {
    const { notice, message } = this.view;
    const text = this.said || (notice !== this.#staleNotice && notice);
    return text ? { text } : (this.standing ?? (this.onBoard ? message : { text: '' }));
  }

  protected override render(): TemplateResult {
    const { view, page } = this;
    const { text, speaker } = this.#message();
    return html`
      <title-bar role="banner"></title-bar>
      <div class="below-bar" ?hidden=${view.settings.rolledUp}>
        <status-strip .view=${view}></status-strip>
        ${page === 'board' ? html`<game-screen .game=${view.game} .coach=${view.settings.coach}></game-screen>` : PAGES[page](view)}
        <div class="message" role="status">
          <p>${speaker ? html`<b>${speaker}</b> ` : nothing}${text}</p>
        </div>
      </div>
      <view-announcer .view=${view}></view-announcer>
    `;
  }
}

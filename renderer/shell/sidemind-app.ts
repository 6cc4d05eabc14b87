import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { type Action, isRequest, type Request } from '../../shared/protocol/bridge.ts';
import type { MenuId } from '../../shared/protocol/commands.ts';
import { changesTable } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { GameScreen } from '../board/game-screen.ts';
import { Keyboard, type KeyboardHost } from '../input/keyboard.ts';
import { PAGES, tableScreen } from '../pages/pages.ts';
import { Component } from '../ui/component.ts';
import { LiveText } from './live-text.ts';
import './status-strip.ts';
import './title-bar.ts';
import type { TitleBar } from './title-bar.ts';
import './view-announcer.ts';
import { messageOf, OPENING, reduce, type WindowEvent } from './window-state.ts';
import './sidemind-app.css';

/** The whole window: main's view, and the window's own state beside it. */
@customElement('sidemind-app')
export class SidemindApp extends Component implements KeyboardHost {
  @property({ attribute: false }) view!: View;
  @state() private own = OPENING;
  @query('title-bar') private titleBar!: TitleBar;
  @query('game-screen') private gameScreen!: GameScreen | null;
  readonly #line = new LiveText();

  constructor() {
    super();
    new Keyboard(this);
    this.addEventListener('act', ({ detail }) => this.act(detail));
    this.addEventListener('say', ({ detail }) => this.#dispatch({ type: 'say', message: detail }));
    this.addEventListener('keep-saying', ({ detail }) =>
      this.#dispatch({ type: 'keep-saying', message: detail }),
    );
  }

  get onBoard(): boolean {
    return this.own.place.page === 'board' && this.view.game.kind !== 'hiding';
  }

  get crossing(): boolean {
    return this.own.mode === 'crossing';
  }

  override act(action: Action): void {
    if (action.type !== 'open-menu') this.#dispatch({ type: 'acted' });
    if (isRequest(action)) return this.#fulfil(action);
    window.sidemind.send(action);
    if (changesTable(action)) this.#dispatch({ type: 'open', place: { page: 'board' } });
  }

  openMenu(id: MenuId): void {
    this.titleBar.openMenu(id);
  }

  focusMain(): void {
    this.querySelector('main')?.focus();
  }

  #dispatch(event: WindowEvent): void {
    this.own = reduce(this.own, event);
  }

  #fulfil(request: Request): void {
    if (request.type === 'cancel') return;
    if (this.view.settings.rolledUp) window.sidemind.send({ type: 'unroll' });
    switch (request.type) {
      case 'back':
        return this.own.place.page === 'board'
          ? this.act({ type: 'leave-table' })
          : this.#dispatch(request);
      case 'cross-next':
        return this.#dispatch({ type: 'start-crossing' });
      case 'hint':
        this.#dispatch({ type: 'open', place: { page: 'board' } });
        return void this.updateComplete.then(() =>
          this.gameScreen ? this.gameScreen.hint() : this.say('Here the code is yours.'),
        );
      case 'open':
        if (request.page === 'review' && (request.game ?? this.view.game).status === 'playing')
          return this.say('The review is for afterwards. Finish the game first.');
        return this.#dispatch({ type: 'open', place: request });
    }
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view'))
      this.#dispatch({ type: 'view', before: changed.get('view'), after: this.view });
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { page, game } = this.own.place;
    const message = messageOf(this.own, view);
    return html`
      <title-bar role="banner"></title-bar>
      <div class="below-bar" ?hidden=${view.settings.rolledUp}>
        <status-strip .view=${view}></status-strip>
        ${page === 'board' ? tableScreen(view) : PAGES[page](view, game)}
        <div class="message" role="status">
          ${this.#line.render(message.id, message.text, { speaker: message.speaker, silent: message.lesson })}
        </div>
      </div>
      <view-announcer .view=${view} .message=${message}></view-announcer>
    `;
  }
}

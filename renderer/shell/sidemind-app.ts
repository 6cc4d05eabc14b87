import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Pencil } from '../../shared/play/marks.ts';
import { type Action, isRequest, type Request } from '../../shared/protocol/bridge.ts';
import type { MenuId } from '../../shared/protocol/commands.ts';
import { changesTable } from '../../shared/protocol/intent.ts';
import { isOpenToReview, type View } from '../../shared/protocol/view.ts';
import type { GameScreen } from '../board/game-screen.ts';
import { Keyboard, type KeyboardHost } from '../input/keyboard.ts';
import { PAGES, tableScreen } from '../pages/pages.ts';
import { Component } from '../ui/component.ts';
import type { TitleBar } from './title-bar.ts';
import { messageOf, OPENING, reduce, type WindowEvent, type WindowState } from './window-state.ts';
import './message-area.ts';
import './status-strip.ts';
import './title-bar.ts';
import './view-announcer.ts';
import './sidemind-app.css';

/** The whole window: main's view, and the window's own state beside it. */
@customElement('sidemind-app')
export class SidemindApp extends Component implements KeyboardHost {
  @property({ attribute: false }) view!: View;
  @state() private own = OPENING;
  @query('title-bar') private titleBar!: TitleBar;
  @query('game-screen') private gameScreen!: GameScreen | null;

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

  get mode(): WindowState['mode'] {
    return this.own.mode;
  }

  override act(action: Action): void {
    if (action.type !== 'open-menu') this.#dispatch({ type: 'acted' });
    if (isRequest(action)) return this.#fulfil(action);
    if (this.#pencil && ['select', 'drop', 'reuse'].includes(action.type))
      this.#fulfil({ type: 'close-notes' });
    window.sidemind.send(action);
    // A page with an ID stays until its game is dealt, since that may take a second press.
    if (changesTable(action) && action.type !== 'play-id')
      this.#dispatch({ type: 'open', place: { page: 'board' } });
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
      case 'take-notes':
        return this.#takeNotes(request);
      case 'close-notes':
        return this.#dispatch({ type: 'take-notes', pencil: undefined });
      case 'show-hint':
        this.#dispatch({ type: 'open', place: { page: 'board' } });
        return void this.updateComplete.then(() => this.gameScreen?.hint(request.want));
      case 'open':
        if (request.page === 'review' && !request.game && !isOpenToReview(this.view.game))
          return this.say('The review is for afterwards. Finish the game first.');
        return this.#dispatch({ type: 'open', place: request });
    }
  }

  get #pencil(): Pencil | undefined {
    return typeof this.mode === 'string' ? undefined : this.mode;
  }

  /** With nothing to change, a second request puts the pencil down. */
  #takeNotes(wanted: Partial<Pencil>): void {
    const [{ game }, held] = [this.view, this.#pencil];
    if (game.kind === 'hiding' || game.status !== 'playing')
      return this.say('Notes are for a code that you are still guessing.');
    const { position = held?.position ?? game.entry.cursor, tool = held?.tool ?? 'strike' } =
      wanted;
    const again = !wanted.tool && position === held?.position;
    this.#dispatch({ type: 'take-notes', pencil: again ? undefined : { position, tool } });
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
      <title-bar role="banner" .view=${view}></title-bar>
      <div class="below-bar" ?hidden=${view.settings.rolledUp}>
        <status-strip .view=${view}></status-strip>
        ${page === 'board' ? tableScreen(view, this.#pencil, message) : PAGES[page](view, game)}
        <message-area .message=${message} .game=${view.game}></message-area>
      </div>
      <view-announcer .view=${view} .message=${message}></view-announcer>
    `;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatCount } from '../../shared/base/text.ts';
import { type Pencil, TOOLS } from '../../shared/play/marks.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { GameView } from '../../shared/protocol/view.ts';
import { MOST_LISTED } from '../../shared/solver/reasons/lesson.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { TOOL_WORDS } from '../../shared/words/notes.ts';
import { hintFor, type Want } from '../solver/hints.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import type { Lit } from './pegs.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';

/** The board in its layout, the footer under it, and the help that the solver gives in play. */
@customElement('game-screen')
export class GameScreen extends Component {
  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) coach = false;
  @property({ attribute: false }) hasKeyboard = false;
  @property({ attribute: false }) pencil: Pencil | undefined;
  @property({ attribute: false }) lit: Lit | undefined;
  /** The position that a hint was last asked for in. */
  @state() private asked: { position: string; want: Want } | undefined;
  /** Read out when the keyboard arrives. It stands still during play, or each change would be too. */
  #description = '';

  readonly #counts = solverTask(
    this,
    () => [this.#position, this.coach],
    async (ask) => {
      const { id, board, rows } = this.game;
      return {
        id,
        counts: this.coach && rows.length > 0 ? await ask('countsAfter', board, rows) : [],
      };
    },
  );

  readonly #hint = solverTask(
    this,
    () => [this.#position, this.asked],
    async (ask) => {
      const { game, asked } = this;
      if (asked?.position !== this.#position) return undefined;
      const { message, remaining, writes } = await hintFor(ask, game, asked.want);
      this.act({ type: 'take-hint', game: game.id, rows: game.rows.length, ...writes });
      this.keepSaying(message);
      return { position: asked.position, remaining };
    },
  );

  get #position(): string {
    return `${this.game.id} ${this.game.rows.length} ${this.game.status}`;
  }

  hint(want: Want = 'step'): void {
    if (this.game.status !== 'playing') return this.say('This game is over.');
    this.asked = { position: this.#position, want };
  }

  protected override render(): TemplateResult {
    const { game } = this;
    if (!this.hasUpdated || !this.hasKeyboard) this.#description = describePosition(game);
    const counted = this.#counts.value?.id === game.id ? this.#counts.value.counts : [];
    const counts = this.coach ? counted : undefined;
    const board =
      game.board.layout === 'wbmind'
        ? html`<wbmind-board
            .game=${game}
            .counts=${counts}
            .pencil=${this.pencil}
            .lit=${this.lit}
          ></wbmind-board>`
        : html`<masterbrain-board
            .game=${game}
            .counts=${counts}
            .pencil=${this.pencil}
            .lit=${this.lit}
          ></masterbrain-board>`;
    // The application role has screen readers pass typed keys on to the game.
    return html`
      <main
        role="application"
        aria-label="Board"
        aria-description=${this.#description}
        tabindex="-1"
        data-positions=${game.board.positions}
        class=${this.coach ? 'coached' : ''}
      >
        ${keyed(game.id, board)} ${progressOf(this.#hint)}
      </main>
      <footer>${this.#footer()}</footer>
    `;
  }

  protected override updated(): void {
    // On arrival, and whenever the control that had the keyboard has gone.
    if (document.activeElement === document.body) this.querySelector('main')?.focus();
  }

  #footer(): TemplateResult {
    const { status, board, kind } = this.game;
    if (this.pencil) return this.#tools(this.pencil);
    if (status === 'playing')
      return html`${this.#button('Give up', { type: 'give-up' }, 'plain')} ${this.#progress()}
      ${this.#button('Hint', { type: 'hint' })}`;
    const [review, next] = kind === 'puzzle' ? ['Reasons', 'Next puzzle'] : ['Review', 'New game'];
    return html`${this.#button(review, { type: 'open', page: 'review' })}
    ${kind === 'practice' ? nothing : this.#button('Share', { type: 'share' })}
    ${this.#button(next, { type: 'next-game' }, board.layout === 'wbmind' ? 'primary' : '')}`;
  }

  /** Once a hint has been taken, the further kinds of help stand here. */
  #progress(): TemplateResult {
    const [{ rows, board, puzzle }, hinted] = [this.game, this.#hint.value];
    if (puzzle) return html`<span class="status">${puzzle.missed ? 'Uncounted' : 'One try'}</span>`;
    if (hinted?.position !== this.#position)
      return html`<span class="status">Try ${rows.length + 1} of ${board.tries}</span>`;
    const left = `${formatCount(hinted.remaining)} left`;
    return html`${hinted.remaining > MOST_LISTED ? html`<span class="status">${left}</span>` : this.#button(left, { type: 'hint', want: 'codes' }, 'link')}
    ${this.#button('Best guess', { type: 'hint', want: 'guess' }, 'link')}`;
  }

  #button(label: string, action: Action, look = ''): TemplateResult {
    return html`<button
      class=${look === 'link' ? look : `button ${look}`}
      @click=${this.once(action)}
    >
      ${label}
    </button>`;
  }

  #tools(pencil: Pencil): TemplateResult {
    return html`<button
        class="button"
        aria-label="Close notes"
        @click=${this.once({ type: 'close-notes' })}
      >
        ${icon('tick')}
      </button>
      ${TOOLS.map((tool) => html`<button class="button tool" aria-pressed=${tool === pencil.tool} @click=${() => this.act({ type: 'take-notes', tool })}>${TOOL_WORDS[tool].label}</button>`)}`;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Pencil, TOOLS } from '../../shared/play/marks.ts';
import type { Action } from '../../shared/protocol/bridge.ts';
import type { GameView } from '../../shared/protocol/view.ts';
import { describeSuggestion, describeSurvey } from '../../shared/words/coaching.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { TOOL_WORDS } from '../../shared/words/notes.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';

/** The board in its layout, the footer under it, and the help that the solver gives in play. */
@customElement('game-screen')
export class GameScreen extends Component {
  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) coach = false;
  @property({ attribute: false }) hasKeyboard = false;
  @property({ attribute: false }) pencil: Pencil | undefined;
  @property({ attribute: false }) lit: readonly number[] | undefined;
  /** The position that a hint was asked for in, and whether it was the second. */
  @state() private asked: { position: string; again: boolean } | undefined;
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

  /** First what can be deduced, then the best guess. */
  readonly #hint = solverTask(
    this,
    () => [this.#position, this.asked],
    async (ask) => {
      const { id, board, rows } = this.game;
      if (this.asked?.position !== this.#position) return;
      const best = this.asked.again ? await ask('suggest', board, rows) : undefined;
      const text = best
        ? describeSuggestion(best)
        : describeSurvey(await ask('survey', board, rows));
      this.act({ type: 'take-hint', game: id, rows: rows.length, guess: best?.guess });
      this.keepSaying({ text });
    },
  );

  get #position(): string {
    return `${this.game.id} ${this.game.rows.length} ${this.game.status}`;
  }

  hint(): void {
    if (this.game.status !== 'playing') return this.say('This game is over.');
    this.asked = { position: this.#position, again: this.asked?.position === this.#position };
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
    const { status, rows, board } = this.game;
    const button = (label: string, action: Action, look = ''): TemplateResult =>
      html`<button class="button ${look}" @click=${this.once(action)}>${label}</button>`;
    if (this.pencil) return this.#tools(this.pencil);
    if (status === 'playing') {
      return html`${button('Give up', { type: 'give-up' }, 'plain')}
        <span class="status">Try ${rows.length + 1} of ${board.tries}</span>
        ${button('Hint', { type: 'hint' })}`;
    }
    return html`${button('Review', { type: 'open', page: 'review' })}
    ${button('Share', { type: 'share' })}
    ${button('New game', { type: 'next-game' }, board.layout === 'wbmind' ? 'primary' : '')}`;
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

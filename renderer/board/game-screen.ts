import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeSuggestion, describeSurvey } from '../../shared/words/coaching.ts';
import { describeResult } from '../../shared/rules/game.ts';
import { describePosition, type GameView, movedOn } from '../../shared/protocol/view.ts';
import { progressOf } from '../solver/progress.ts';
import { type Ask, Solver } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';

/** The board in its layout, the footer under it, and the help that the solver gives in play. */
@customElement('game-screen')
export class GameScreen extends Component {
  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) coach = false;
  @property({ attribute: false }) hasKeyboard = false;
  /** The codes left after each row, as far as the coach has counted. */
  @state() private counts: readonly number[] = [];
  readonly #solver = new Solver(this, (text) => this.say(text));
  #surveyed = false;
  /** Read out when the keyboard arrives. It stands still during play, or each change would be too. */
  #position = '';

  /** First what can be deduced, then the best guess. */
  hint(): void {
    const { id, board, rows, status } = this.game;
    if (status !== 'playing') return this.say('This game is over.');
    const wantsGuess = this.#surveyed;
    this.#surveyed = true;
    this.#solver.run(async (ask) => {
      await this.#count(ask);
      const best = wantsGuess ? await ask('suggest', board, rows) : undefined;
      const text = best
        ? describeSuggestion(best)
        : describeSurvey(await ask('survey', board, rows));
      this.act({ type: 'take-hint', game: id, rows: rows.length, guess: best?.guess });
      this.keepSaying({ text });
    });
  }

  async #count(ask: Ask): Promise<void> {
    const { board, rows } = this.game;
    if (this.coach && this.counts.length < rows.length)
      this.counts = await ask('countsAfter', board, rows);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated || !this.hasKeyboard) this.#position = describePosition(this.game);
    const before = changed.get('game');
    const moved = before !== undefined && movedOn(before, this.game);
    if (moved) {
      this.#solver.cancel();
      this.#surveyed = false;
      if (before.id !== this.game.id) this.counts = [];
    }
    if (this.coach && this.game.rows.length > 0 && (moved || changed.has('coach')))
      this.#solver.run((ask) => this.#count(ask));
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const counts = this.coach ? this.counts : undefined;
    const board =
      game.board.layout === 'wbmind'
        ? html`<wbmind-board .game=${game} .counts=${counts}></wbmind-board>`
        : html`<masterbrain-board .game=${game} .counts=${counts}></masterbrain-board>`;
    // The application role has screen readers pass typed keys on to the game.
    return html`
      <main
        role="application"
        aria-label="Board"
        aria-description=${this.#position}
        tabindex="-1"
        data-positions=${game.board.positions}
        class=${this.coach ? 'coached' : ''}
      >
        ${keyed(game.id, board)} ${progressOf(this.#solver)}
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
    if (status === 'playing') {
      return html`
        <span class="status">Try ${rows.length + 1} of ${board.tries}</span>
        <button class="button" @click=${this.once({ type: 'hint' })}>Hint</button>
        <button class="button" @click=${this.once({ type: 'give-up' })}>Give up</button>
      `;
    }
    return html`
      <strong class="status">${describeResult(status, rows.length)}</strong>
      <button class="button" @click=${this.once({ type: 'open', page: 'review' })}>Review</button>
      <button
        class="button ${board.layout === 'wbmind' ? 'primary' : ''}"
        @click=${this.once({ type: 'next-game' })}
      >
        New game
      </button>
    `;
  }
}

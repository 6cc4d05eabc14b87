import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeResult } from '../../shared/game.ts';
import type { GameView } from '../../shared/view.ts';
import { Component } from './component.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';

/** The board in its layout, and the footer under it. */
@customElement('game-screen')
export class GameScreen extends Component {
  @property({ attribute: false }) game!: GameView;

  protected override render(): TemplateResult {
    const { game } = this;
    const board =
      game.board.layout === 'wbmind'
        ? html`<wbmind-board .game=${game}></wbmind-board>`
        : html`<masterbrain-board .game=${game}></masterbrain-board>`;
    // The application role has screen readers pass typed keys on to the game.
    return html`
      <main
        class="table"
        role="application"
        aria-label="Board"
        tabindex="-1"
        data-positions=${game.board.positions}
      >
        ${keyed(game.id, board)}
      </main>
      <footer>${this.#footer()}</footer>
    `;
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  /** Takes the keyboard back from whichever control had it. */
  override focus(): void {
    this.querySelector('main')?.focus();
  }

  #footer(): TemplateResult {
    const { status, rows, board } = this.game;
    if (status === 'playing') {
      return html`
        <span class="status">Try ${rows.length + 1} of ${board.tries}</span>
        <button class="button" @click=${this.once({ type: 'give-up' })}>Give up</button>
      `;
    }
    return html`
      <strong class="status">${describeResult(status, rows.length)}</strong>
      <button class="button primary" @click=${this.once({ type: 'next-game' })}>New game</button>
    `;
  }
}

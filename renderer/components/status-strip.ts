import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { boardTitle, symbolRange } from '../../shared/board.ts';
import type { GameView } from '../../shared/view.ts';
import { Component } from './component.ts';

@customElement('status-strip')
export class StatusStrip extends Component {
  @property({ attribute: false }) game!: GameView;

  protected override render(): TemplateResult {
    const { board, daily } = this.game;
    const details = [daily, board.clues === '1994' && '1994 clues', !daily && symbolRange(board)];
    return html`<div class="strip">
      <span class="name">${daily ? 'Daily ' : ''}${boardTitle(board)}</span>
      <span>${details.filter(Boolean).join(' · ')}</span>
    </div>`;
  }
}

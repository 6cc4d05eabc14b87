import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { alphabet, boardFullName } from '../../shared/rules/board.ts';
import { t } from '../../shared/words/translate.ts';
import { hueOf } from '../board/pegs.ts';
import { typeAsSymbol } from '../input/keys.ts';
import { Page } from './page.ts';

/** The main process ignores an intent with longer text, so the player would get no answer. */
const LONGEST_CODE_SENT = 100;

/** The player chooses a code, and copies its game ID for a friend. */
@customElement('challenge-page')
export class ChallengePage extends Page {
  @state() private code = '';

  protected override render(): TemplateResult {
    return this.frame(
      t('challenge-title'),
      this.#renderForm(),
      html`<button class="button primary" form="challenge">${t('challenge-copy-id')}</button>`,
    );
  }

  #renderForm(): TemplateResult {
    const { board } = this.view;
    return html`<form id="challenge" @submit=${this.#copyId}>
      <p>${t('challenge-instructions', { board: boardFullName(board) })}</p>
      <label class="field">
        ${t('challenge-your-code')}
        <input
          class="code"
          data-focus
          autocomplete="off"
          .value=${live(this.code)}
          @keydown=${(event: KeyboardEvent) => typeAsSymbol(event, board)}
          @input=${this.#readInput}
        />
      </label>
      <div class="choices">${[...alphabet(board)].map((symbol) => this.#renderPeg(symbol))}</div>
    </form>`;
  }

  #renderPeg(symbol: string): TemplateResult {
    return html`<button
      type="button"
      class="peg"
      data-hue=${hueOf(this.view.board, symbol)}
      @click=${() => this.#append(symbol)}
    >
      ${symbol}
    </button>`;
  }

  #readInput({ target }: { target: HTMLInputElement }): void {
    this.code = target.value;
  }

  #append(symbol: string): void {
    // A full code starts again, so that a mistake can be corrected with the mouse alone.
    if (this.code.length >= this.view.board.positions) this.code = '';
    this.code += symbol;
  }

  #copyId(event: SubmitEvent): void {
    event.preventDefault();
    this.act({ type: 'copy-id', code: this.code.slice(0, LONGEST_CODE_SENT) });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'challenge-page': ChallengePage;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { alphabet, describeBoard } from '../../shared/rules/board.ts';
import { hueOf } from '../board/pegs.ts';
import { typeAsSymbol } from '../input/keys.ts';
import { Page } from './page.ts';

@customElement('challenge-page')
export class ChallengePage extends Page {
  @state() private code = '';

  protected override render(): TemplateResult {
    const { board } = this.view;
    // A full code starts again, so that the mouse alone can correct one.
    const pick = (symbol: string): string =>
      (this.code = (this.code.length < board.positions ? this.code : '') + symbol);
    return this.frame(
      'Challenge a friend',
      html`<form id="challenge" @submit=${this.#copy}>
        <p>
          Choose a code for ${describeBoard(board)}, and send its ID. The ID does not show the code.
        </p>
        <label class="field">
          Your code
          <input
            class="code"
            data-focus
            autocomplete="off"
            .value=${live(this.code)}
            @keydown=${(event: KeyboardEvent) => typeAsSymbol(event, board)}
            @input=${({ target }: { target: HTMLInputElement }) => (this.code = target.value)}
          />
        </label>
        <div class="choices">
          ${[...alphabet(board)].map((symbol) => html`<button type="button" class="peg" data-hue=${hueOf(board, symbol)} @click=${() => pick(symbol)}>${symbol}</button>`)}
        </div>
      </form>`,
      html`<button class="button primary" form="challenge">Copy ID</button>`,
    );
  }

  #copy(event: SubmitEvent): void {
    event.preventDefault();
    this.act({ type: 'copy-id', code: this.code.slice(0, 100) });
  }
}

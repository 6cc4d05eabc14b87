import { html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { cleanId } from '../../shared/solver/puzzles.ts';
import { typeAsSymbol } from '../input/keys.ts';
import { Page } from './page.ts';

@customElement('play-id-page')
export class PlayIdPage extends Page {
  @query('input') private input!: HTMLInputElement;

  protected override render(): TemplateResult {
    return this.frame(
      'Play game ID',
      html`<form id="play-id" @submit=${this.#play}>
        <label class="field"
          >Game ID
          <input data-focus autocomplete="off" placeholder="XXXX-XXXX" @keydown=${this.#type}
        /></label>
        <p class="quiet">
          Type an ID, or paste a whole message that has one. It replaces the unfinished game on its
          board.
        </p>
      </form>`,
      html`<button class="button primary" form="play-id">Play</button>`,
    );
  }

  #type(event: KeyboardEvent): void {
    // AZERTY has its dash on the 6 key. Where an ID has its own, the key gives what is on it.
    const isTheDash =
      event.key === '-' && (event.code !== 'Digit6' || /^\w{4,5}$/.test(this.input.value));
    if (!isTheDash) typeAsSymbol(event, { layout: 'masterbrain' });
  }

  #play(event: SubmitEvent): void {
    event.preventDefault();
    const id = attempt(() => cleanId(this.input.value));
    if (id instanceof InputError) return this.say(id.message);
    this.act({ type: 'play-id', id });
  }
}

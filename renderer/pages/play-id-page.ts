import { html, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { sentenceOf } from '../../shared/base/refusal.ts';
import { cleanId } from '../../shared/solver/puzzles.ts';
import { t } from '../../shared/words/translate.ts';
import { typeAsSymbol } from '../input/keys.ts';
import { Page } from './page.ts';

/** What comes before the dash in a game's ID (four characters) or a puzzle's (five). */
const FIRST_HALF_OF_ID = /^\w{4,5}$/;

@customElement('play-id-page')
export class PlayIdPage extends Page {
  @query('input') private input!: HTMLInputElement;

  protected override render(): TemplateResult {
    return this.frame(
      t('play-id-title'),
      html`<form id="play-id" @submit=${this.#play}>
        <label class="field">
          ${t('play-id-field')}
          <input
            data-focus
            autocomplete="off"
            placeholder=${t('play-id-placeholder')}
            @keydown=${this.#type}
          />
        </label>
        <p class="quiet">${t('play-id-instructions')}</p>
      </form>`,
      html`<button class="button primary" form="play-id">${t('play-id-play')}</button>`,
    );
  }

  /** The number row types digits on any keyboard layout, as it does on the board. */
  #type(event: KeyboardEvent): void {
    // On AZERTY the dash and the 6 share a key. It types a dash only where an ID has one.
    const isDashDue = FIRST_HALF_OF_ID.test(this.input.value);
    const isDash = event.key === '-' && (event.code !== 'Digit6' || isDashDue);
    // MasterBrain's is the layout that reads the number row as digits.
    if (!isDash) typeAsSymbol(event, { layout: 'masterbrain' });
  }

  #play(event: SubmitEvent): void {
    event.preventDefault();
    const id = attempt(() => cleanId(this.input.value));
    if (id instanceof InputError) this.say(sentenceOf(id));
    else this.act({ type: 'play-id', id });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'play-id-page': PlayIdPage;
  }
}

import { TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { HidingView } from '../../shared/protocol/view.ts';
import type { Code } from '../../shared/rules/code.ts';
import { type Clue, describeRow, type Row } from '../../shared/rules/score.ts';
import { amiOnTurn } from '../../shared/words/you-hide.ts';
import { clueBox, pegs, repeated } from '../board/pegs.ts';
import { DOUBLED_MS } from '../input/keyboard.ts';
import { hasModifier, symbolOf, typeAsSymbol } from '../input/keys.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { firstClick } from '../ui/component.ts';
import { Page } from './page.ts';
import './you-hide-page.css';

/** The player hides a code and gives the clues. */
@customElement('you-hide-page')
export class YouHidePage extends Page {
  @property({ attribute: false }) game!: HidingView;
  #lastEnter = -Infinity;

  readonly #turn = solverTask(
    this,
    () => [this.game.id, JSON.stringify(this.game.rows)],
    async (ask) => {
      const { board, rows } = this.game;
      const next = await ask('suggest', board, rows);
      const doubted = next ? [] : await ask('smallestConflict', board, rows);
      const news = next && rows.length > 0 ? await ask('lastNews', board, rows) : [];
      return { doubted, ...amiOnTurn(board, rows, next, doubted, news) };
    },
    ({ text }) => this.keepSaying({ text, speaker: 'Ami' }),
  );

  get #thought(): { guess?: Code; doubted?: readonly number[] } {
    return (this.#turn.status === TaskStatus.COMPLETE && this.#turn.value) || {};
  }

  get #asked(): Code | undefined {
    return this.game.rows[this.game.correcting ?? -1]?.guess ?? this.#thought.guess;
  }

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  protected override updated(): void {
    this.querySelector('.giving, form')?.scrollIntoView({ block: 'nearest' });
    this.querySelector('input')?.focus();
    super.updated();
  }

  protected override render(): TemplateResult {
    const asked = this.#asked;
    return this.frame(
      'You hide, Ami guesses',
      html`
        <ol class="given">
          ${this.game.rows.map((row, index) => this.#row(row, index))}
        </ol>
        ${asked ? this.#clueEditor(asked) : this.#thought.doubted?.length ? this.#codeForm() : nothing}
        ${progressOf(this.#turn)}
      `,
      html`<button class="button" @click=${() => this.act({ type: 'restart' })}>Restart</button>
        <button class="button primary" ?disabled=${!asked} @click=${firstClick(() => this.#give())}>
          Give clue
        </button>`,
    );
  }

  #row(row: Row, index: number): TemplateResult {
    return html`<li>
      <button
        class="example"
        aria-label=${describeRow(row, index)}
        aria-description="Correct this clue"
        aria-pressed=${index === this.game.correcting}
        @click=${() => this.act({ type: 'correct-row', row: index })}
      >
        <span class="number">${index + 1}</span>${pegs(this.game.board, row.guess)}
        ${clueBox(this.game.board, row.clue)}
        ${this.#thought.doubted?.includes(index) ? html`<b>in doubt</b>` : nothing}
      </button>
    </li>`;
  }

  #clueEditor(guess: Code): TemplateResult {
    const counts = (colour: keyof Clue): TemplateResult =>
      html`<div class="counts">
        <span>${colour}</span>
        ${repeated(
          this.game.board.positions + 1,
          (count) =>
            html`<button
              class="button"
              aria-label="${count} ${colour}"
              aria-pressed=${this.game.draft[colour] === count}
              @click=${() => this.act({ type: 'set-squares', colour, count })}
            >
              ${count}
            </button>`,
        )}
      </div>`;
    return html`<div class="giving">
      <div class="example" role="img" aria-label="Ami guesses ${guess}">
        <span class="number">${(this.game.correcting ?? this.game.rows.length) + 1}</span
        >${pegs(this.game.board, guess)} ${clueBox(this.game.board, this.game.draft)}
      </div>
      ${counts('black')} ${counts('white')}
      <p class="quiet">Or type B and W for each square, then Enter.</p>
    </div>`;
  }

  #codeForm(): TemplateResult {
    return html`<form @submit=${this.#nameCode}>
      <label class="field"
        >Your code
        <input
          name="code"
          autocomplete="off"
          @keydown=${(event: KeyboardEvent) => typeAsSymbol(event, this.game.board)}
      /></label>
      <button class="button">Find the wrong clue</button>
    </form>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#asked || hasModifier(event) || event.repeat) return;
    const key = symbolOf(event, { layout: 'masterbrain' }) ?? event.key;
    const doubled = event.timeStamp - this.#lastEnter < DOUBLED_MS.playing;
    if (key === 'B' || key === 'W')
      this.act({ type: 'add-square', colour: key === 'B' ? 'black' : 'white' });
    else if (/^\d$/.test(key)) this.act({ type: 'set-squares', count: Number(key) });
    else if (key === 'Backspace') this.act({ type: 'clear-clue' });
    else if (key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    else if (!doubled) this.#give();
    this.#lastEnter = key === 'Enter' ? event.timeStamp : -Infinity;
    event.preventDefault();
  }

  #give(): void {
    const [{ correcting, rows }, guess] = [this.game, this.#asked];
    if (guess) this.act({ type: 'give-clue', row: correcting ?? rows.length, guess });
  }

  #nameCode(event: SubmitEvent): void {
    event.preventDefault();
    this.act({ type: 'name-code', code: this.querySelector('input')?.value.slice(0, 100) ?? '' });
  }
}

import { TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { paragraph, sentence } from '../../shared/base/sentence.ts';
import type { HidingView } from '../../shared/play/table-view.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import type { Code } from '../../shared/rules/code.ts';
import { type Clue, type Row, rowSentence } from '../../shared/rules/score.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { amiOnTurn } from '../../shared/words/you-hide.ts';
import { clueBox, pegs, repeated } from '../board/pegs.ts';
import { guardAfter, isDoubledEnter, UNGUARDED } from '../input/key-guard.ts';
import { hasModifier, symbolOf, typeAsSymbol } from '../input/keys.ts';
import { progressOf } from '../solver/progress.ts';
import { solverTask } from '../solver/solver.ts';
import { firstClick } from '../ui/component.ts';
import { Page } from './page.ts';
import './you-hide-page.css';

/** The main process ignores an intent with longer text, so the player would get no answer. */
const LONGEST_CODE_SENT = 100;

/** B and W add a square, a digit sets a number of them, and Backspace clears the clue. */
function clueEditFor(event: KeyboardEvent): Action | undefined {
  // MasterBrain's is the layout that reads the number row as digits on any keyboard.
  const key = symbolOf(event, { layout: 'masterbrain' }) ?? event.key;
  if (key === 'B') return { type: 'add-square', colour: 'black' };
  if (key === 'W') return { type: 'add-square', colour: 'white' };
  if (/^\d$/.test(key)) return { type: 'set-squares', count: Number(key) };
  return key === 'Backspace' ? { type: 'clear-clue' } : undefined;
}

/** The player hides a code and gives the clues, and Ami guesses. */
@customElement('you-hide-page')
export class YouHidePage extends Page {
  @property({ attribute: false }) game!: HidingView;
  #guard = UNGUARDED;

  /** Ami's next guess. If there is none, `doubted` are the rows that contradict each other. */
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
    ({ words }) => this.keepSaying({ sentence: words, speaker: 'Ami' }),
  );

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** Empty while Ami is still thinking. */
  get #decision(): { guess?: Code; doubted?: readonly number[] } {
    return this.#turn.status === TaskStatus.COMPLETE ? this.#turn.value! : {};
  }

  /** The guess that is waiting for a clue. */
  get #askedGuess(): Code | undefined {
    const { rows, correcting } = this.game;
    return correcting === null ? this.#decision.guess : rows[correcting]?.guess;
  }

  get #askedRow(): number {
    return this.game.correcting ?? this.game.rows.length;
  }

  protected override updated(): void {
    this.querySelector('.giving, form')?.scrollIntoView({ block: 'nearest' });
    this.querySelector('input')?.focus();
    super.updated();
  }

  protected override render(): TemplateResult {
    const body = html`
      <ol class="given">
        ${this.game.rows.map((row, index) => this.#renderRow(row, index))}
      </ol>
      ${this.#renderQuestion()} ${progressOf(this.#turn)}
    `;
    const buttons = html`
      <button class="button" @click=${() => this.act({ type: 'restart' })}>
        ${t('hiding-restart')}
      </button>
      <button
        class="button primary"
        ?disabled=${!this.#askedGuess}
        @click=${firstClick(() => this.#giveClue())}
      >
        ${t('hiding-give-clue')}
      </button>
    `;
    return this.frame(t('hiding-title'), body, buttons);
  }

  #renderRow(row: Row, index: number): TemplateResult {
    const { board, correcting } = this.game;
    const heard = sentence('with-full-stop', { words: rowSentence(row, index) });
    const isDoubted = this.#decision.doubted?.includes(index);
    return html`<li>
      <button
        class="example"
        aria-label=${translate(rowSentence(row, index))}
        aria-description=${spoken(paragraph([heard, sentence('hiding-correct')]))}
        aria-pressed=${index === correcting}
        @click=${() => this.act({ type: 'correct-row', row: index })}
      >
        <span class="number">${index + 1}</span>${pegs(board, row.guess)}
        ${clueBox(board, row.clue)} ${isDoubted ? html`<b>${t('hiding-in-doubt')}</b>` : nothing}
      </button>
    </li>`;
  }

  #renderQuestion(): TemplateResult | typeof nothing {
    const guess = this.#askedGuess;
    if (guess) return this.#renderClueEditor(guess);
    return this.#decision.doubted?.length ? this.#renderCodeForm() : nothing;
  }

  #renderClueEditor(guess: Code): TemplateResult {
    const { board, draft } = this.game;
    return html`<div class="giving">
      <div
        class="example"
        role="img"
        aria-label=${t('hiding-guess', { guess })}
        aria-description=${spoken(sentence('hiding-guess', { guess }))}
      >
        <span class="number">${this.#askedRow + 1}</span>${pegs(board, guess)}
        ${clueBox(board, draft)}
      </div>
      ${this.#renderCounts('black')} ${this.#renderCounts('white')}
      <p class="quiet">${t('hiding-keys')}</p>
    </div>`;
  }

  #renderCounts(colour: keyof Clue): TemplateResult {
    const { board, draft } = this.game;
    const buttons = repeated(
      board.positions + 1,
      (count) =>
        html`<button
          class="button"
          aria-label=${t('hiding-squares', { colour, count })}
          aria-pressed=${draft[colour] === count}
          @click=${() => this.act({ type: 'set-squares', colour, count })}
        >
          ${count}
        </button>`,
    );
    return html`<div class="counts">
      <span>${t('hiding-colour', { colour })}</span> ${buttons}
    </div>`;
  }

  #renderCodeForm(): TemplateResult {
    return html`<form @submit=${this.#nameCode}>
      <label class="field">
        ${t('hiding-your-code')}
        <input
          name="code"
          autocomplete="off"
          @keydown=${(event: KeyboardEvent) => typeAsSymbol(event, this.game.board)}
        />
      </label>
      <button class="button">${t('hiding-find-wrong-clue')}</button>
    </form>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#askedGuess || hasModifier(event) || event.repeat) return;
    const at = event.timeStamp;
    const edit = clueEditFor(event);
    if (edit) {
      event.preventDefault();
      this.act(edit);
      this.#guard = guardAfter(this.#guard, { type: 'typed', at, isStray: false });
    } else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!isDoubledEnter(this.#guard, at)) this.#giveClue();
      this.#guard = guardAfter(this.#guard, { type: 'entered', at });
    }
  }

  #giveClue(): void {
    const guess = this.#askedGuess;
    if (guess) this.act({ type: 'give-clue', row: this.#askedRow, guess });
  }

  #nameCode(event: SubmitEvent): void {
    event.preventDefault();
    const typed = this.querySelector('input')?.value ?? '';
    this.act({ type: 'name-code', code: typed.slice(0, LONGEST_CODE_SENT) });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'you-hide-page': YouHidePage;
  }
}

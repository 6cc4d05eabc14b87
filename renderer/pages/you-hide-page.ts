import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Board, boardKey } from '../../shared/rules/board.ts';
import { type Code, parseCode } from '../../shared/rules/code.ts';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import {
  type Clue,
  describeClue,
  describeRow,
  type Row,
  rowRulingOut,
  score,
} from '../../shared/rules/score.ts';
import { formatCount, listOf } from '../../shared/base/text.ts';
import { firstClick } from '../ui/component.ts';
import { clueBox, pegs, repeated } from '../board/pegs.ts';
import { DOUBLED_MS } from '../input/keyboard.ts';
import { hasModifier, symbolOf, typeAsSymbol } from '../input/keys.ts';
import { progressOf } from '../solver/progress.ts';
import { type Ask, Solver } from '../solver/solver.ts';
import { Page } from './page.ts';

const NO_SQUARES: Clue = { black: 0, white: 0 };

/** The clues given so far on each board, so that leaving the page does not end the game. */
const given = new Map<string, readonly Row[]>();

/** The player hides a code and gives the clues. */
@customElement('you-hide-page')
export class YouHidePage extends Page {
  @state() private rows: readonly Row[] = [];
  /** Ami's guess, while it waits for its clue. */
  @state() private guess: Code | undefined;
  /** The earlier row whose clue is being corrected. */
  @state() private correcting: number | undefined;
  @state() private draft = NO_SQUARES;
  /** Rows that cannot all be true. */
  @state() private doubted: readonly number[] = [];
  readonly #solver = new Solver(this, (text) => this.say(text));
  /** Typed digits give the black squares first, then the white. */
  #nextDigit: keyof Clue = 'black';
  #lastEnter = -Infinity;

  get #board(): Board {
    return this.view.game.board;
  }

  get #asked(): Code | undefined {
    return this.correcting === undefined ? this.guess : this.rows[this.correcting]?.guess;
  }

  protected override firstUpdated(): void {
    this.addEventListener('keydown', (event) => this.#onKey(event));
    this.#solver.run((ask) => this.#think(ask, given.get(boardKey(this.#board)) ?? []));
  }

  protected override updated(): void {
    this.querySelector('.giving, form')?.scrollIntoView({ block: 'nearest' });
    super.updated();
  }

  protected override render(): TemplateResult {
    const asked = this.#asked;
    return this.frame(
      'You hide, Ami guesses',
      html`
        <ol class="given">
          ${this.rows.map((row, index) => this.#row(row, index))}
        </ol>
        ${asked ? this.#clueEditor(asked) : this.doubted.length > 0 ? this.#codeForm() : nothing}
        ${progressOf(this.#solver)}
      `,
      html`<button class="button" @click=${this.#restart}>Restart</button>
        <button class="button primary" ?disabled=${!asked} @click=${firstClick(() => this.#give())}>
          Give clue
        </button>`,
    );
  }

  #row(row: Row, index: number): TemplateResult {
    const correct = (): void => {
      this.correcting = index === this.correcting && this.guess ? undefined : index;
      this.#setDraft(this.correcting === undefined ? NO_SQUARES : row.clue);
    };
    return html`<li>
      <button
        class="example"
        aria-label=${describeRow(row, index)}
        aria-description="Correct this clue"
        aria-pressed=${index === this.correcting}
        @click=${correct}
      >
        <span class="number">${index + 1}</span>${pegs(this.#board, row.guess)}
        ${clueBox(this.#board, row.clue)}
        ${this.doubted.includes(index) ? html`<b>in doubt</b>` : nothing}
      </button>
    </li>`;
  }

  #clueEditor(guess: Code): TemplateResult {
    const counts = (colour: keyof Clue): TemplateResult =>
      html`<div class="counts">
        <span>${colour}</span>
        ${repeated(
          this.#board.positions + 1,
          (count) =>
            html`<button
              class="button"
              aria-label="${count} ${colour}"
              aria-pressed=${this.draft[colour] === count}
              @click=${() => this.#setDraft({ ...this.draft, [colour]: count })}
            >
              ${count}
            </button>`,
        )}
      </div>`;
    return html`<div class="giving">
      <div class="example" role="img" aria-label="Ami guesses ${guess}">
        <span class="number">${(this.correcting ?? this.rows.length) + 1}</span
        >${pegs(this.#board, guess)} ${clueBox(this.#board, this.draft)}
      </div>
      ${counts('black')} ${counts('white')}
      <p class="quiet">Or type B and W for each square, then Enter.</p>
    </div>`;
  }

  #codeForm(): TemplateResult {
    return html`<form @submit=${this.#findWrongClue}>
      <label class="field"
        >Your code
        <input
          name="code"
          autocomplete="off"
          @keydown=${(event: KeyboardEvent) => typeAsSymbol(event, this.#board)}
      /></label>
      <button class="button">Find the wrong clue</button>
    </form>`;
  }

  #setDraft(draft: Clue): void {
    this.draft = draft;
    this.#nextDigit = 'black';
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#asked || hasModifier(event) || event.repeat) return;
    const key = symbolOf(event, { layout: 'masterbrain' }) ?? event.key;
    const colour = key === 'B' ? 'black' : key === 'W' ? 'white' : undefined;
    const onControl = event.target instanceof HTMLButtonElement;
    if (colour)
      this.#setDraft({
        ...this.draft,
        [colour]: (this.draft[colour] + 1) % (this.#board.positions + 1),
      });
    else if (/^\d$/.test(key)) {
      this.draft = { ...this.draft, [this.#nextDigit]: Number(key) };
      this.#nextDigit = this.#nextDigit === 'black' ? 'white' : 'black';
    } else if (key === 'Backspace') this.#setDraft(NO_SQUARES);
    else if (key === 'Enter' && !onControl) {
      if (event.timeStamp - this.#lastEnter > DOUBLED_MS.playing) this.#give();
    } else return;
    this.#lastEnter = key === 'Enter' ? event.timeStamp : -Infinity;
    event.preventDefault();
  }

  #restart(): void {
    this.#solver.run((ask) => this.#think(ask, []));
  }

  #give(): void {
    const guess = this.#asked;
    if (!guess) return;
    const row = { guess, clue: this.draft };
    const index = this.correcting ?? this.rows.length;
    const later = row.clue.black === this.#board.positions ? [] : this.rows.slice(index + 1);
    this.#solver.run(async (ask) => {
      const problem = await ask('clueProblem', this.#board, row);
      if (problem) this.#amiSays(`That clue cannot exist. ${problem}`);
      else await this.#think(ask, [...this.rows.slice(0, index), row, ...later]);
    });
  }

  async #think(ask: Ask, rows: readonly Row[]): Promise<void> {
    const board = this.#board;
    [this.rows, this.guess, this.correcting, this.doubted] = [rows, undefined, undefined, []];
    given.set(boardKey(board), rows);
    this.#setDraft(NO_SQUARES);
    const next = await ask('suggest', board, rows);
    if (!next) {
      this.doubted = await ask('smallestConflict', board, rows);
      const numbers = listOf(
        this.doubted.map((index) => index + 1),
        'and',
      );
      this.#amiSays(`Clues ${numbers} contradict each other. Correct a row, or tell me the code.`);
      await this.updateComplete;
      this.querySelector('input')?.focus();
    } else if (rows.at(-1)?.clue.black === board.positions)
      this.#amiSays(`Got it in ${rows.length}! Thank you for the game.`);
    else if (rows.length >= board.tries) this.#amiSays('I am out of tries. Well hidden!');
    else {
      this.guess = next.guess;
      const lead =
        rows.length === 0
          ? 'Think of a code.'
          : next.remaining === 1
            ? 'Only one fits.'
            : `${formatCount(next.remaining)} codes fit.`;
      this.#amiSays(`${lead} What is the clue for ${next.guess}?`);
    }
  }

  #findWrongClue(event: SubmitEvent): void {
    event.preventDefault();
    const code = attempt(() => parseCode(this.#board, this.querySelector('input')?.value ?? ''));
    if (code instanceof InputError) return this.say(code.message);
    const index = rowRulingOut(code, this.rows, this.#board.clues) ?? 0;
    const wrong = this.rows[index];
    if (!wrong) return;
    [this.correcting, this.doubted] = [index, [index]];
    this.#setDraft(score(code, wrong.guess, this.#board.clues));
    this.#amiSays(
      `Row ${index + 1} should be ${describeClue(this.draft)}. Give that clue to go on.`,
    );
  }

  #amiSays(text: string): void {
    this.keepSaying({ text, speaker: 'Ami' });
  }
}

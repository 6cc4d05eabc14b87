import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { type Board, boardRefusal, LIMITS, symbolRange } from '../../shared/rules/board.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { t } from '../../shared/words/translate.ts';
import { Page } from './page.ts';

type Field = 'positions' | 'symbols' | 'tries' | 'repeats' | 'layout' | 'clues';

interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

const labelOf = (field: Field): string => t(`custom-${field}`);

function numberOptions({ min, max }: { min: number; max: number }): Option<number>[] {
  const options: Option<number>[] = [];
  for (let value = min; value <= max; value++) {
    options.push({ value, label: t('page-number', { value }) });
  }
  return options;
}

function repeatOptions(): Option<boolean>[] {
  return [
    { value: true, label: t('custom-repeats-allowed') },
    { value: false, label: t('custom-repeats-none') },
  ];
}

function layoutOptions(): Option<Board['layout']>[] {
  return [
    { value: 'wbmind', label: t('custom-layout-letters') },
    { value: 'masterbrain', label: t('custom-layout-digits') },
  ];
}

function clueOptions({ layout }: Board): Option<Board['clues']>[] {
  const options: Option<Board['clues']>[] = [
    { value: 'standard', label: t('custom-clues-standard') },
  ];
  if (layout === 'wbmind') options.push({ value: '1994', label: t('custom-clues-1994') });
  return options;
}

function codeCount(board: Board): string {
  if (boardRefusal(board)) return '';
  return t('custom-code-count', { count: countCodes(board), symbols: symbolRange(board) });
}

/** A form for a board of the player's own. It starts from the current board. */
@customElement('custom-board-page')
export class CustomBoardPage extends Page {
  @state() private changes: Partial<Board> = {};

  get #board(): Board {
    const board = { ...this.view.board, ...this.changes };
    // Only the letter layout has the 1994 clues.
    return board.layout === 'wbmind' ? board : { ...board, clues: 'standard' };
  }

  protected override render(): TemplateResult {
    return this.frame(
      t('custom-title'),
      html`<form id="custom-board" @submit=${this.#play}>
        ${this.#renderField('positions', numberOptions(LIMITS.positions))}
        ${this.#renderField('symbols', numberOptions(LIMITS.symbols))}
        ${this.#renderField('tries', numberOptions(LIMITS.tries))}
        ${this.#renderField('repeats', repeatOptions())}
        ${this.#renderField('layout', layoutOptions())}
        ${this.#renderField('clues', clueOptions(this.#board))}
        <p class="quiet">${codeCount(this.#board)}</p>
      </form>`,
      html`<button class="button primary" form="custom-board">${t('custom-play')}</button>`,
    );
  }

  #renderField<Key extends Field>(key: Key, options: Option<Board[Key]>[]): TemplateResult {
    const choose = ({ target }: { target: HTMLSelectElement }): void => {
      this.changes = { ...this.changes, [key]: options[target.selectedIndex]?.value };
      this.say(boardRefusal(this.#board));
    };
    const chosen = this.#board[key];
    return html`<div class="field inline">
      <label for=${key}>${labelOf(key)}</label>
      <select id=${key} @change=${choose}>
        ${options.map(
          ({ value, label }) => html`<option .selected=${value === chosen}>${label}</option>`,
        )}
      </select>
    </div>`;
  }

  #play(event: SubmitEvent): void {
    event.preventDefault();
    const refusal = boardRefusal(this.#board);
    if (refusal) this.say(refusal);
    else this.act({ type: 'open-board', board: this.#board });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'custom-board-page': CustomBoardPage;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { formatCount } from '../../shared/base/text.ts';
import { type Board, boardProblem, LIMITS, symbolRange } from '../../shared/rules/board.ts';
import { countCodes } from '../../shared/rules/code.ts';
import { repeated } from '../board/pegs.ts';
import { Page } from './page.ts';

@customElement('custom-board-page')
export class CustomBoardPage extends Page {
  @state() private changes: Partial<Board> = {};

  get #board(): Board {
    const board = { ...this.view.board, ...this.changes };
    return board.layout === 'wbmind' ? board : { ...board, clues: 'standard' };
  }

  protected override render(): TemplateResult {
    const board = this.#board;
    const range = (measure: keyof typeof LIMITS): [number, string][] => {
      const { min, max } = LIMITS[measure];
      return repeated(max - min + 1, (i) => [min + i, String(min + i)]);
    };
    return this.frame(
      'Custom board',
      html`<form id="custom-board" @submit=${this.#play}>
        ${this.#choice('Positions', 'positions', range('positions'))}
        ${this.#choice('Symbols', 'symbols', range('symbols'))}
        ${this.#choice('Tries', 'tries', range('tries'))}
        ${this.#choice('Repeats', 'repeats', [
          [true, 'Allowed'],
          [false, 'None'],
        ])}
        ${this.#choice('Layout', 'layout', [
          ['wbmind', 'Letters'],
          ['masterbrain', 'Digits'],
        ])}
        ${this.#choice(
          'Clues',
          'clues',
          board.layout === 'wbmind'
            ? [
                ['standard', 'Standard'],
                ['1994', '1994'],
              ]
            : [['standard', 'Standard']],
        )}
        <p class="quiet">
          ${boardProblem(board) ? '' : `${formatCount(countCodes(board))} codes, from ${symbolRange(board)}.`}
        </p>
      </form>`,
      html`<button class="button primary" form="custom-board">Play</button>`,
    );
  }

  #choice<Key extends keyof Board>(
    label: string,
    key: Key,
    options: [value: Board[Key], text: string][],
  ): TemplateResult {
    const choose = ({ target }: { target: HTMLSelectElement }): void => {
      this.changes = { ...this.changes, [key]: options[target.selectedIndex]?.[0] };
      this.say(boardProblem(this.#board) ?? '');
    };
    return html`<div class="field inline">
      <label for=${key}>${label}</label>
      <select id=${key} @change=${choose}>
        ${options.map(([value, text]) => html`<option .selected=${value === this.#board[key]}>${text}</option>`)}
      </select>
    </div>`;
  }

  #play(event: SubmitEvent): void {
    event.preventDefault();
    const problem = boardProblem(this.#board);
    if (problem) this.say(problem);
    else this.act({ type: 'open-board', board: this.#board });
  }
}

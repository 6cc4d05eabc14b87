import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { commandsIn, menus } from '../../shared/protocol/commands.ts';
import { describeShortcut } from '../../shared/protocol/shortcuts.ts';
import { alphabet, type Board, symbolNoun, symbolRange, WBMIND } from '../../shared/rules/board.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { describeClue, score } from '../../shared/rules/score.ts';
import { clueBox, pegs } from '../board/pegs.ts';
import { Page } from './page.ts';

const EXAMPLE_CODE = 'CAFC';
const EXAMPLES = [
  { guess: 'CBAD', why: 'C is in place, A is not.' },
  { guess: 'FAAF', why: 'The code’s one A and one F each count once.' },
  { guess: 'BBDE', why: 'None of these is in the code.' },
];

/** In the letters or digits that the player has in front of them. */
function example(board: Board): TemplateResult {
  const respell = (text: string): string =>
    text.replace(/[A-F]/g, (letter) => alphabet(board).charAt(alphabet(WBMIND).indexOf(letter)));
  const code = parseCode(board, respell(EXAMPLE_CODE));
  return html`
    <div class="example" role="img" aria-label="Suppose the code is ${code}">
      ${pegs(board, code)} is hidden
    </div>
    ${EXAMPLES.map(({ guess: letters, why }) => {
      const guess = parseCode(board, respell(letters));
      const clue = score(code, guess, 'standard');
      return html`
        <div class="example" role="img" aria-label="${guess} earns ${describeClue(clue)}">
          ${pegs(board, guess)} ${clueBox(board, clue)}
        </div>
        <p class="quiet">${respell(why)}</p>
      `;
    })}
  `;
}

@customElement('help-page')
export class HelpPage extends Page {
  protected override render(): TemplateResult {
    const { board } = this.view;
    const noun = symbolNoun(board);
    return this.frame(
      'How to play',
      html`
        <p>
          Find the hidden code of ${board.positions} ${noun}s from
          <span class="unbroken">${symbolRange(board)}</span> in ${board.tries} tries. A ${noun}
          ${board.repeats ? 'may appear more than once' : 'never appears twice'}.
        </p>
        <p>
          Each guess earns a <b>black</b> square for every ${noun} in the right place, then a
          <b>white</b> one for every other that is in the code, but elsewhere. The squares do not
          say which.
        </p>
        <h2>An example</h2>
        ${example({ ...WBMIND, layout: board.layout })}
        ${
          board.clues === '1994'
            ? html`<h2>1994 clues</h2>
                <p>
                  On this board, a misplaced letter is white whenever the code has it and it earned
                  no black anywhere, however often you repeat it.
                </p>`
            : nothing
        }
        <h2>Mouse</h2>
        <p>
          ${
            board.layout === 'wbmind'
              ? 'Click a letter to place it, and again to move on. Click a position to select it, and again to step its letter. Click the clue box for your clue.'
              : 'Click a digit to place it and move on. Click a position’s number to go back to it. Click Done for your clue.'
          }
        </p>
        <p>
          Drag any peg to a position, or off it. Click an earlier row to reuse it. Right-click a
          position to hold it, or a ${noun} to cross it off.
        </p>
        <h2>Notes</h2>
        <p>
          Click a <b>?</b> to take notes on that position. Then pick a ${noun} to strike it there or
          settle it, or to mark it as out of the code or in it. By keyboard, Left and Right choose
          the position, Down and Up the tool, and Shift with a ${noun} settles it. Notes never count
          as help.
        </p>
        <h2>Hints</h2>
        <p>
          Each hint gives one step with its reason, and writes it in your notes. It makes the game
          count as assisted, which ends a streak. You are told first.
        </p>
        <h2>Puzzles</h2>
        <p>
          Click the board’s name and choose Puzzles. Just one code fits the rows, and you have one
          try. Solve it unaided to go up a level.
        </p>
        <h2>The daily game</h2>
        <p>
          Click the board’s name for other boards, and for today’s game, which is the same for
          everyone. A dot there means that it is waiting.
        </p>
        <h2>Jobs</h2>
        <p>
          After <code>sidemind init --install</code>, every long command shows above the board. Or
          put <code>sidemind run</code> before one.
        </p>
        <h2>Keys</h2>
        <dl class="keys">
          ${this.#keys().map(
            ([keys, does]) =>
              html`<dt>${keys}</dt>
                <dd>${does}</dd>`,
          )}
        </dl>
      `,
    );
  }

  #keys(): [keys: string, does: string][] {
    const {
      game: { board },
      settings,
      platform,
    } = this.view;
    const shortcuts = [
      ...commandsIn(menus({ board, settings, platform })),
      { shortcut: settings.shortcut, label: 'Come here, or hide' },
    ];
    return [
      [symbolRange(board), 'Place and move on'],
      ['Left, Right', 'Change position'],
      ['Down, Up', `Change ${symbolNoun(board)}`],
      ['Backspace', 'Clear'],
      ['Enter', 'Get the clue'],
      ['Space', 'Hold the position'],
      ['Escape', 'Back, or minimise'],
      ['Alt+P, G, V', 'Open a menu'],
      ...shortcuts.flatMap(({ shortcut, label }): [string, string][] =>
        // Zero-width spaces let a long shortcut wrap.
        shortcut
          ? [
              [
                describeShortcut(shortcut, platform).replaceAll('+', '+\u200b'),
                label.replace('…', ''),
              ],
            ]
          : [],
      ),
    ];
  }
}

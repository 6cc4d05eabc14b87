// The help page's worked example: a hidden code, and the clues that three guesses earn.
import { html, type TemplateResult } from 'lit';
import { sentence } from '../../shared/base/sentence.ts';
import { alphabet, type Board, WBMIND } from '../../shared/rules/board.ts';
import { type Code, parseCode } from '../../shared/rules/code.ts';
import { clueSentence, score } from '../../shared/rules/score.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { clueBox, pegs } from '../board/pegs.ts';
import { styledText } from '../ui/styled-text.ts';

function scoredGuess(board: Board, code: Code, guess: Code, explanation: string): TemplateResult {
  const clue = score(code, guess, 'standard');
  const name = sentence('help-example-guess-spoken', { guess, clue: clueSentence(clue) });
  return html`
    <div class="example" role="img" aria-label=${translate(name)} aria-description=${spoken(name)}>
      ${pegs(board, guess)} ${clueBox(board, clue)}
    </div>
    <p class="quiet">${explanation}</p>
  `;
}

/** The example is written in letters below, and shown in the letters or digits of the player's layout. */
export function helpExample(layout: Board['layout']): TemplateResult {
  const board = { ...WBMIND, layout };
  const symbol = (letter: string): string =>
    alphabet(board).charAt(alphabet(WBMIND).indexOf(letter));
  const codeOf = (letters: string): Code => parseCode(board, [...letters].map(symbol).join(''));

  const code = codeOf('CAFC');
  const name = sentence('help-example-code-spoken', { code });
  const oneOfEach = t('help-example-one-of-each', { placed: symbol('C'), misplaced: symbol('A') });
  const repeats = t('help-example-repeats', { first: symbol('A'), second: symbol('F') });
  return html`
    <div class="example" role="img" aria-label=${translate(name)} aria-description=${spoken(name)}>
      ${styledText(t('help-example-code', { code }), () => pegs(board, code))}
    </div>
    ${scoredGuess(board, code, codeOf('CBAD'), oneOfEach)}
    ${scoredGuess(board, code, codeOf('FAAF'), repeats)}
    ${scoredGuess(board, code, codeOf('BBDE'), t('help-example-nothing'))}
  `;
}

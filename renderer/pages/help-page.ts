import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { boardNeedsTwoClicks } from '../../shared/play/clicks.ts';
import { allControls } from '../../shared/protocol/controls.ts';
import { describeShortcut } from '../../shared/protocol/shortcuts.ts';
import { symbolNoun, symbolRange } from '../../shared/rules/board.ts';
import { t } from '../../shared/words/translate.ts';
import { styledText } from '../ui/styled-text.ts';
import { helpExample } from './help-example.ts';
import { techniqueList } from './help-techniques.ts';
import { Page } from './page.ts';

const ZERO_WIDTH_SPACE = '\u200b';

function topic(heading: string, ...paragraphs: string[]): TemplateResult {
  return html`
    <h2>${heading}</h2>
    ${paragraphs.map((text) => html`<p>${styledText(text)}</p>`)}
  `;
}

function keyLine(keys: string, effect: string): TemplateResult {
  return html`
    <dt>${keys}</dt>
    <dd>${effect}</dd>
  `;
}

/** The rules and controls, in the terms of the current board. */
@customElement('help-page')
export class HelpPage extends Page {
  protected override render(): TemplateResult {
    const { board, settings } = this.view;
    const noun = symbolNoun(board);
    const isOneClick = board.layout === 'wbmind' && !boardNeedsTwoClicks(board, settings);
    return this.frame(t('help-title'), [
      this.#renderLearn(),
      this.#renderRules(),
      board.clues === '1994' ? topic(t('help-1994-heading'), t('help-1994')) : nothing,
      topic(
        t('help-mouse-heading'),
        t(`help-mouse-${isOneClick ? 'one-click' : board.layout}`),
        t('help-mouse-more', { noun }),
      ),
      topic(t('help-notes-heading'), t('help-notes', { noun })),
      topic(t('help-hints-heading'), t('help-hints')),
      topic(t('help-puzzles-heading'), t('help-puzzles')),
      techniqueList((action) => this.act(action)),
      topic(t('help-daily-heading'), t('help-daily')),
      topic(t('help-jobs-heading'), t('help-jobs')),
      this.#renderKeys(),
    ]);
  }

  #renderLearn(): TemplateResult {
    const learn = this.once({ type: 'learn' });
    return html`<p><button class="button primary" @click=${learn}>${t('offer-learn')}</button></p>`;
  }

  #renderRules(): TemplateResult {
    const { board } = this.view;
    const { positions, tries } = board;
    const noun = symbolNoun(board);
    const goal = t('help-goal', { noun, positions, tries, symbols: symbolRange(board) });
    const repeats = t(board.repeats ? 'help-repeats' : 'help-no-repeats', { noun });
    return html`
      <p>${styledText(goal)} ${repeats}</p>
      <p>${styledText(t('help-clues', { noun }))}</p>
      <h2>${t('help-example-heading')}</h2>
      ${helpExample(board.layout)}
    `;
  }

  #renderKeys(): TemplateResult {
    const { game, settings, platform } = this.view;
    const { board } = game;
    const controls = allControls({ board, settings, platform });
    const lines = [
      keyLine(symbolRange(board), t('help-key-symbols-does')),
      keyLine(t('help-key-left-right'), t('help-key-left-right-does')),
      keyLine(t('help-key-down-up'), t('help-key-down-up-does', { noun: symbolNoun(board) })),
      keyLine(t('help-key-backspace'), t('help-key-backspace-does')),
      keyLine(t('help-key-enter'), t('help-key-enter-does')),
      keyLine(t('help-key-space'), t('help-key-space-does')),
      keyLine(t('help-key-escape'), t('help-key-escape-does')),
      keyLine(t('help-key-menus'), t('help-key-menus-does')),
      ...controls.flatMap(({ shortcut, otherShortcut, name }) =>
        [shortcut, otherShortcut].map((keys) => this.#renderShortcut(keys, name)),
      ),
      this.#renderShortcut(settings.shortcut, t('help-key-global-does')),
    ];
    return html`
      <h2>${t('help-keys-heading')}</h2>
      <dl class="keys">${lines}</dl>
    `;
  }

  #renderShortcut(shortcut: string | null | undefined, effect: string): unknown {
    if (!shortcut) return nothing;
    const keys = describeShortcut(shortcut, this.view.platform);
    // A long shortcut may then wrap after any plus sign.
    return keyLine(keys.replaceAll('+', `+${ZERO_WIDTH_SPACE}`), effect);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'help-page': HelpPage;
  }
}

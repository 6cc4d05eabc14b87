import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { sentence } from '../../shared/base/sentence.ts';
import { DEFAULT_SETTINGS } from '../../shared/play/settings.ts';
import { allControls } from '../../shared/protocol/controls.ts';
import { describeShortcut } from '../../shared/protocol/shortcuts.ts';
import { t } from '../../shared/words/translate.ts';
import { acceleratorOf } from '../input/keys.ts';
import { styledText } from '../ui/styled-text.ts';
import { Page } from './page.ts';

/** Records the keys that show or hide the window from any application. */
@customElement('shortcut-page')
export class ShortcutPage extends Page {
  protected override render(): TemplateResult {
    return this.frame(t('shortcut-page-title'), this.#renderRecorder(), this.#renderActions());
  }

  #renderRecorder(): TemplateResult {
    const { settings, platform } = this.view;
    const { shortcut } = settings;
    const keys = shortcut ? describeShortcut(shortcut, platform) : t('shortcut-page-off');
    return html`
      <p>${t('shortcut-page-summary')}</p>
      <label class="field">
        ${t('shortcut-page-field')}
        <input data-focus readonly .value=${keys} @keydown=${this.#record} />
      </label>
      <p class="quiet">${styledText(t('shortcut-page-desktop-keys'))}</p>
    `;
  }

  #renderActions(): TemplateResult {
    return html`
      <button class="button" @click=${() => this.#setShortcut(DEFAULT_SETTINGS.shortcut)}>
        ${t('shortcut-page-default')}
      </button>
      <button class="button" @click=${() => this.#setShortcut(null)}>
        ${t('shortcut-page-turn-off')}
      </button>
    `;
  }

  #record(event: KeyboardEvent): void {
    const { game, settings, platform } = this.view;
    const shortcut = acceleratorOf(event, platform);
    // The settings cannot store a shortcut with a comma, so those keys keep their usual job.
    if (!shortcut || shortcut.endsWith(',')) return;
    event.preventDefault();
    const controls = allControls({ board: game.board, settings, platform });
    const clash = controls.find((control) => control.shortcut === shortcut);
    if (clash) this.say(sentence('shortcut-page-in-use', { command: clash.name }));
    else this.#setShortcut(shortcut);
  }

  #setShortcut(shortcut: string | null): void {
    this.act({ type: 'set-shortcut', shortcut });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'shortcut-page': ShortcutPage;
  }
}

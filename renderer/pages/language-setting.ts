import { html, type TemplateResult } from 'lit';
import type { Action } from '../../shared/protocol/actions.ts';
import type { View } from '../../shared/protocol/view.ts';
import { t } from '../../shared/words/translate.ts';

export function languageSetting(view: View, act: (action: Action) => void): TemplateResult {
  const { languages, settings } = view;
  // The setting can be unset, or name a language that is not on offer. The list then shows English.
  const isListed = ['system', ...languages.map(({ tag }) => tag)].includes(settings.language ?? '');
  const chosen = isListed ? settings.language : 'en';
  const choose = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) act({ type: 'set-language', language: target.value });
  };
  const options = languages.map(
    ({ tag, name }) =>
      html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${name}</option>`,
  );
  return html`<div class="field language">
    <label for="language">${t('settings-language')}</label>
    <select id="language" @change=${choose}>
      <option value="system" .selected=${chosen === 'system'}>${t('language-system')}</option>
      ${options}
    </select>
  </div>`;
}

// The parts of Settings that are not stored with the other settings: the shell hook's switch, and
// the rules for commands to ignore.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Action } from '../../shared/protocol/actions.ts';
import type { FollowingView } from '../../shared/protocol/view.ts';
import { t, usersText } from '../../shared/words/translate.ts';
import { firstClick } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';

type Act = (action: Action) => void;

export function hookSwitch(following: FollowingView | undefined, act: Act): TemplateResult {
  const hook = following?.hook;
  let description = t('hook-looking');
  if (hook) description = t('hook-switch-description', { shell: hook.shell, file: hook.file });
  else if (following) description = t('hook-no-shell');
  // `live` puts the check mark back if the file could not be changed.
  return html`<div class="setting">
    <input
      type="checkbox"
      id="hook"
      aria-describedby="hook-description"
      ?disabled=${!hook}
      .checked=${live(hook?.isInstalled ?? false)}
      @change=${() => act({ type: 'switch-hook', isOn: !hook?.isInstalled })}
    />
    <label for="hook">${t('hook-switch')}</label>
    <span class="quiet" id="hook-description">${description}</span>
  </div>`;
}

function ruleLine(rule: string, act: Act): TemplateResult {
  const label = t('ignore-remove-rule', { rule });
  const remove = firstClick(() => act({ type: 'follow-again', rule }));
  return html`<li>
    <span>${usersText(rule)}</span>
    <button aria-label=${label} title=${label} @click=${remove}>${icon('cross')}</button>
  </li>`;
}

export function ignoreRules(following: FollowingView | undefined, act: Act): unknown {
  if (!following?.rules.length) return nothing;
  return html`
    <h2>${t('ignore-heading')}</h2>
    <ul class="rules">
      ${following.rules.map((rule) => ruleLine(rule, act))}
    </ul>
  `;
}

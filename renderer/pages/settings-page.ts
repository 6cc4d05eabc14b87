import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { LabelId } from '../../shared/base/sentence.ts';
import type { Switch } from '../../shared/play/settings.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { t } from '../../shared/words/translate.ts';
import { hookSwitch, ignoreRules } from './following-settings.ts';
import { languageSetting } from './language-setting.ts';
import { Page } from './page.ts';
import './settings-page.css';

/**
 * To show a switch, name it in a group here. Then give it two messages in the catalogue,
 * `switch-NAME` and `switch-NAME-description`. It does not compile without them.
 */
const GROUPS = [
  {
    heading: 'settings-group-play',
    switches: ['coach', 'advanceAfterPick', 'amiEverywhere', 'amiSpeaks'],
  },
  {
    heading: 'settings-group-window',
    switches: ['alwaysOnTop', 'everyWorkspace', 'overFullScreen'],
  },
  {
    heading: 'settings-group-jobs',
    switches: ['comeAndGo', 'followDownloads', 'chime'],
  },
] as const satisfies readonly { heading: LabelId; switches: readonly Switch[] }[];

type Group = (typeof GROUPS)[number];
type ShownSwitch = Group['switches'][number];

function worksHere(view: View, setting: Switch): boolean {
  if (setting === 'everyWorkspace') return view.canBeOnEveryWorkspace;
  if (setting === 'overFullScreen') return view.platform === 'darwin';
  return true;
}

@customElement('settings-page')
export class SettingsPage extends Page {
  readonly #act = (action: Action): void => this.act(action);

  protected override firstUpdated(): void {
    this.act({ type: 'look-for-hook' });
  }

  protected override render(): TemplateResult {
    const groups = GROUPS.map((group) => this.#renderGroup(group));
    const rules = ignoreRules(this.view.following, this.#act);
    return this.frame(t('settings-title'), [languageSetting(this.view, this.#act), groups, rules]);
  }

  #renderGroup({ heading, switches }: Group): TemplateResult {
    const offered = switches.filter((setting) => worksHere(this.view, setting));
    const isJobs = heading === 'settings-group-jobs';
    return html`
      <h2>${t(heading)}</h2>
      ${isJobs ? hookSwitch(this.view.following, this.#act) : nothing}
      ${offered.map((setting) => this.#renderSwitch(setting))}
    `;
  }

  #renderSwitch(setting: ShownSwitch): TemplateResult {
    return html`<div class="setting">
      <input
        type="checkbox"
        id=${setting}
        aria-describedby="${setting}-description"
        .checked=${live(this.view.settings[setting])}
        @change=${() => this.act({ type: 'toggle', setting })}
      />
      <label for=${setting}>${t(`switch-${setting}`)}</label>
      <span class="quiet" id="${setting}-description">${t(`switch-${setting}-description`)}</span>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-page': SettingsPage;
  }
}

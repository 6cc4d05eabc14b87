import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Switch } from '../../shared/play/settings.ts';
import { Page } from './page.ts';
import './settings-page.css';

type Line = [setting: Switch, label: string, does: string, only?: (platform: string) => boolean];

const GROUPS: Record<string, Line[]> = {
  Play: [
    [
      'coach',
      'Coach',
      'Counts the codes left, and marks the rows that your guess contradicts. Games count as assisted.',
    ],
    ['advanceAfterPick', 'Advance after every pick', 'One click places a letter and moves on.'],
    ['amiEverywhere', 'Ami comments on every board', 'Not only on MasterBrain.'],
    ['amiSpeaks', 'Ami speaks', 'In the system’s own voice.'],
  ],
  Window: [
    ['alwaysOnTop', 'Always on top', 'It floats over your work.'],
    // Electron has no hold on Windows' virtual desktops.
    [
      'everyWorkspace',
      'On every workspace',
      'It is there when you switch.',
      (platform) => platform !== 'win32',
    ],
    [
      'overFullScreen',
      'Float over full-screen apps',
      'This hides the Dock icon.',
      (platform) => platform === 'darwin',
    ],
  ],
  Jobs: [
    [
      'comeAndGo',
      'Come and go with jobs',
      'A long job brings the window, and a pass takes it away if you have not played.',
    ],
    ['followDownloads', 'Follow downloads', 'A browser’s download into Downloads shows as a job.'],
    ['chime', 'Chime when a job ends', 'Rising for a pass, falling for a failure.'],
  ],
};

@customElement('settings-page')
export class SettingsPage extends Page {
  protected override render(): TemplateResult {
    return this.frame(
      'Settings',
      Object.entries(GROUPS).map(
        ([title, lines]) =>
          html`<h2>${title}</h2>
            ${lines.map((line) => this.#line(line))}`,
      ),
    );
  }

  #line([setting, label, does, only]: Line): unknown {
    if (only && !only(this.view.platform)) return nothing;
    return html`<div class="setting">
      <input
        type="checkbox"
        id=${setting}
        aria-describedby="${setting}-does"
        .checked=${this.view.settings[setting]}
        @change=${() => this.act({ type: 'toggle', setting })}
      />
      <label for=${setting}>${label}</label>
      <span class="quiet" id="${setting}-does">${does}</span>
    </div>`;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DEFAULT_SETTINGS } from '../../shared/play/settings.ts';
import { commandsIn, menus } from '../../shared/protocol/commands.ts';
import { describeShortcut } from '../../shared/protocol/shortcuts.ts';
import { acceleratorOf } from '../input/keys.ts';
import { Page } from './page.ts';

@customElement('shortcut-page')
export class ShortcutPage extends Page {
  protected override render(): TemplateResult {
    const { settings, platform } = this.view;
    return this.frame(
      'Global shortcut',
      html`
        <p>It hides the window from any application, and brings it back ready to type.</p>
        <label class="field">
          Press new keys to change it
          <input
            data-focus
            readonly
            .value=${settings.shortcut ? describeShortcut(settings.shortcut, platform) : 'Off'}
            @keydown=${this.#record}
          />
        </label>
        <p class="quiet">
          If your desktop binds its own keys, have them run <code>sidemind toggle</code>.
        </p>
      `,
      html`
        <button
          class="button"
          @click=${() => this.act({ type: 'set-shortcut', shortcut: DEFAULT_SETTINGS.shortcut })}
        >
          Default
        </button>
        <button class="button" @click=${() => this.act({ type: 'set-shortcut', shortcut: null })}>
          Turn off
        </button>
      `,
    );
  }

  #record(event: KeyboardEvent): void {
    const { game, settings, platform } = this.view;
    const shortcut = acceleratorOf(event, platform);
    if (!shortcut || shortcut.endsWith(',')) return;
    event.preventDefault();
    const taken = commandsIn(menus({ board: game.board, settings, platform })).find(
      (command) => command.shortcut === shortcut,
    );
    if (taken) this.say(`Sidemind already uses those keys for ${taken.label.replace('…', '')}.`);
    else this.act({ type: 'set-shortcut', shortcut });
  }
}

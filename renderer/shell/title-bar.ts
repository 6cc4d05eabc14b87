import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MENU_NAMES } from '../../shared/protocol/commands.ts';
import { Component } from '../ui/component.ts';

@customElement('title-bar')
export class TitleBar extends Component {
  protected override render(): TemplateResult {
    return html`
      ${MENU_NAMES.map(
        (name) =>
          html`<button
            class="menu"
            name=${name}
            aria-haspopup="menu"
            aria-keyshortcuts="Alt+${name[0]}"
            @click=${() => this.openMenu(name)}
          >
            ${name}
          </button>`,
      )}
      <span class="grip"></span>
      <button class="button" @click=${() => this.act({ type: 'jump' })}>Jump</button>
    `;
  }

  openMenu(menu: string): void {
    const { left = 0, bottom = 0 } =
      this.querySelector(`[name=${menu}]`)?.getBoundingClientRect() ?? {};
    this.act({ type: 'open-menu', menu, x: Math.round(left), y: Math.round(bottom) });
  }
}

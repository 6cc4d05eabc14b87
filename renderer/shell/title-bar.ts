import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MENU_NAMES, type MenuId } from '../../shared/protocol/commands.ts';
import { MENU_IDS } from '../../shared/protocol/intent.ts';
import { Component } from '../ui/component.ts';
import './title-bar.css';

@customElement('title-bar')
export class TitleBar extends Component {
  protected override render(): TemplateResult {
    return html`
      ${MENU_IDS.map(
        (id) =>
          html`<button
            class="menu"
            name=${id}
            aria-haspopup="menu"
            aria-keyshortcuts="Alt+${MENU_NAMES[id][0]}"
            @click=${() => this.openMenu(id)}
          >
            ${MENU_NAMES[id]}
          </button>`,
      )}
      <span class="grip"></span>
      <button class="button" @click=${() => this.act({ type: 'jump' })}>Jump</button>
    `;
  }

  openMenu(menu: MenuId): void {
    const { left = 0, bottom = 0 } =
      this.querySelector(`[name=${menu}]`)?.getBoundingClientRect() ?? {};
    this.act({ type: 'open-menu', menu, x: Math.round(left), y: Math.round(bottom) });
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { Page } from './page.ts';

@customElement('about-page')
export class AboutPage extends Page {
  protected override render(): TemplateResult {
    return this.frame(
      `Sidemind ${version}`,
      html`
        <p>A small code-breaking game to play while you wait. It brings back two Amiga games.</p>
        <h2>WBMind</h2>
        <p>By Sophocles Metsis, 1994. It gave us the letters, the clue boxes and Jump.</p>
        <h2>MasterBrain</h2>
        <p>By Dana McPhee of Tourmaline Software, 1988. It gave us the digits, and Ami.</p>
        <h2>Licences</h2>
        <p>Sidemind is under the MIT licence, and holds no code or text from either game.</p>
        <p>
          Its fonts, Atkinson Hyperlegible Next, Figtree and Pixelify Sans, are under the SIL Open
          Font License.
        </p>
      `,
    );
  }
}

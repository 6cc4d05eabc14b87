import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { version } from '../../package.json';
import { t } from '../../shared/words/translate.ts';
import { Page } from './page.ts';

@customElement('about-page')
export class AboutPage extends Page {
  protected override render(): TemplateResult {
    return this.frame(
      t('about-title', { version }),
      html`
        <p>${t('about-summary')}</p>
        <p>${t('about-translations')}</p>
        <h2>${t('board-wbmind')}</h2>
        <p>${t('about-wbmind')}</p>
        <h2>${t('board-masterbrain')}</h2>
        <p>${t('about-masterbrain')}</p>
        <h2>${t('about-licences')}</h2>
        <p>${t('about-licence')}</p>
        <p>${t('about-fonts')}</p>
      `,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'about-page': AboutPage;
  }
}

import { html, type TemplateResult } from 'lit';
import type { PageName } from '../../shared/bridge.ts';
import type { View } from '../../shared/view.ts';
import './about-page.ts';
import './help-page.ts';
import './jobs-page.ts';
import './play-id-page.ts';
import './review-page.ts';
import './shortcut-page.ts';
import './you-hide-page.ts';

export const PAGES: Record<Exclude<PageName, 'board'>, (view: View) => TemplateResult> = {
  help: (view) => html`<help-page .view=${view}></help-page>`,
  about: () => html`<about-page></about-page>`,
  'play-id': () => html`<play-id-page></play-id-page>`,
  jobs: (view) => html`<jobs-page .view=${view}></jobs-page>`,
  review: (view) => html`<review-page .game=${view.game}></review-page>`,
  'you-hide': (view) => html`<you-hide-page .view=${view}></you-hide-page>`,
  shortcut: (view) => html`<shortcut-page .view=${view}></shortcut-page>`,
};

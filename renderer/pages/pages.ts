// The table of pages. A page takes the board's place until Back or Escape.
import { html, type TemplateResult } from 'lit';
import type { PageName } from '../../shared/protocol/actions.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { t } from '../../shared/words/translate.ts';
import './about-page.ts';
import './challenge-page.ts';
import './custom-board-page.ts';
import './games-page.ts';
import './help-page.ts';
import './jobs-page.ts';
import './play-id-page.ts';
import './reasons-page.ts';
import './review-page.ts';
import './settings-page.ts';
import './shortcut-page.ts';
import './statistics-page.ts';
import './you-hide-page.ts';

/** `recorded` is the game from the history that the page is about, if any. */
type PageTemplate = (view: View, recorded?: PlayedGame) => TemplateResult;

function review({ game }: View, recorded?: PlayedGame): TemplateResult {
  if (recorded) return html`<review-page .game=${recorded} .isFromHistory=${true}></review-page>`;
  if (game.screen === 'board' && game.review.page === 'reasons') {
    return html`<reasons-page .game=${game} .nextLabel=${game.nextLabel}></reasons-page>`;
  }
  return html`<review-page
    .game=${game}
    .canShare=${game.screen === 'board' && game.canShare}
  ></review-page>`;
}

function statistics(view: View, recorded?: PlayedGame): TemplateResult {
  const { board } = recorded ?? view.game;
  return html`<statistics-page .view=${view} .board=${board}></statistics-page>`;
}

function youHide({ game }: View): TemplateResult {
  const label = t('hiding-area');
  return html`<you-hide-page role="application" aria-label=${label} .game=${game}></you-hide-page>`;
}

const PAGES: Record<Exclude<PageName, 'board'>, PageTemplate> = {
  about: () => html`<about-page></about-page>`,
  challenge: (view) => html`<challenge-page .view=${view}></challenge-page>`,
  'custom-board': (view) => html`<custom-board-page .view=${view}></custom-board-page>`,
  games: (view) => html`<games-page .view=${view}></games-page>`,
  help: (view) => html`<help-page .view=${view}></help-page>`,
  jobs: (view) => html`<jobs-page .view=${view}></jobs-page>`,
  'play-id': () => html`<play-id-page></play-id-page>`,
  review,
  settings: (view) => html`<settings-page .view=${view}></settings-page>`,
  shortcut: (view) => html`<shortcut-page .view=${view}></shortcut-page>`,
  statistics,
};

export function renderPage(page: PageName, view: View, recorded?: PlayedGame): TemplateResult {
  // <sidemind-app> draws the board itself, except in You hide, whose screen is made like a page.
  return page === 'board' ? youHide(view) : PAGES[page](view, recorded);
}

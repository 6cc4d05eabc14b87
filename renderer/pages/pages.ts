import { html, type TemplateResult } from 'lit';
import type { Pencil } from '../../shared/play/marks.ts';
import type { PageName } from '../../shared/protocol/bridge.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { PlayedGame } from '../../shared/rules/game.ts';
import type { Message } from '../../shared/words/messages.ts';
import '../board/game-screen.ts';
import './about-page.ts';
import './challenge-page.ts';
import './custom-board-page.ts';
import './help-page.ts';
import './jobs-page.ts';
import './play-id-page.ts';
import './reasons-page.ts';
import './review-page.ts';
import './settings-page.ts';
import './shortcut-page.ts';
import './statistics-page.ts';
import './you-hide-page.ts';

export const PAGES: Record<
  Exclude<PageName, 'board'>,
  (view: View, game?: PlayedGame) => TemplateResult
> = {
  help: (view) => html`<help-page .view=${view}></help-page>`,
  about: () => html`<about-page></about-page>`,
  'play-id': () => html`<play-id-page></play-id-page>`,
  jobs: (view) => html`<jobs-page .view=${view}></jobs-page>`,
  review: (view, game) =>
    !game && view.game.kind === 'puzzle'
      ? html`<reasons-page .game=${view.game}></reasons-page>`
      : html`<review-page .game=${game ?? view.game} .past=${Boolean(game)}></review-page>`,
  statistics: (view, game) =>
    html`<statistics-page
      .view=${view}
      .board=${game?.board ?? view.game.board}
    ></statistics-page>`,
  'custom-board': (view) => html`<custom-board-page .view=${view}></custom-board-page>`,
  challenge: (view) => html`<challenge-page .view=${view}></challenge-page>`,
  settings: (view) => html`<settings-page .view=${view}></settings-page>`,
  shortcut: (view) => html`<shortcut-page .view=${view}></shortcut-page>`,
};

/** What the place of the board holds, for each kind of game. */
export function tableScreen(
  { game, settings, hasKeyboard }: View,
  pencil: Pencil | undefined,
  message: Message,
): TemplateResult {
  switch (game.kind) {
    case 'guessing':
    case 'practice':
    case 'puzzle':
      return html`<game-screen
        role="application"
        aria-label="Game"
        .game=${game}
        .coach=${settings.coach && game.kind !== 'puzzle'}
        .hasKeyboard=${hasKeyboard}
        .pencil=${pencil}
        .lit=${message}
      ></game-screen>`;
    case 'hiding':
      return html`<you-hide-page
        role="application"
        aria-label="You hide"
        .game=${game}
      ></you-hide-page>`;
  }
}

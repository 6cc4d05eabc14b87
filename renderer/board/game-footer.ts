// The buttons under the board: those for playing, those for a finished game, or the notes' tools.
import { html, nothing, type TemplateResult } from 'lit';
import { type Pencil, TOOLS } from '../../shared/play/pencil.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { MOST_LISTED } from '../../shared/solver/proofs/truth.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { firstClick } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';

interface Footer {
  readonly game: GameView;
  readonly pencil: Pencil | undefined;
  /** Known once a hint has been taken in this turn. */
  readonly codesLeft: number | undefined;
  /** A hint is on show, and there was a step before it. */
  readonly canGoBack: boolean;
  readonly act: (action: Action) => void;
}

function button({ act }: Footer, label: string, action: Action, look = 'button'): TemplateResult {
  return html`<button class=${look} @click=${firstClick(() => act(action))}>${label}</button>`;
}

function status(text: string): TemplateResult {
  return html`<span class="status">${text}</span>`;
}

/** The number of the try. After a hint, the further kinds of help take its place. */
function progress(footer: Footer): unknown {
  const { game, codesLeft, canGoBack } = footer;
  if (canGoBack) return button(footer, t('back'), { type: 'step-back' }, 'button step-back');
  if (game.progress) return status(translate(game.progress));
  if (codesLeft === undefined) {
    return status(t('try-count', { number: game.rows.length + 1, tries: game.board.tries }));
  }
  const left = t('footer-codes-left', { count: codesLeft });
  const canList = codesLeft <= MOST_LISTED;
  return html`
    ${canList ? button(footer, left, { type: 'hint', want: 'codes' }, 'link') : status(left)}
    ${button(footer, t('best-guess'), { type: 'hint', want: 'guess' }, 'link')}
  `;
}

/** Close notes appears in this button's place, so the notes open and close without moving the pointer. */
function notesButton({ act }: Footer): TemplateResult {
  const open = firstClick(() => act({ type: 'take-notes' }));
  return html`<button class="button open-notes" aria-label=${t('open-notes')} @click=${open}>
    ${icon('pencil')}<span>${t('open-notes')}</span>
  </button>`;
}

function skipButton({ game, act }: Footer): TemplateResult {
  const skip = firstClick(() => act({ type: 'next-game' }));
  return html`<button class="button" ?disabled=${!game.climb?.canSkip} @click=${skip}>
    ${t('lesson-skip')}
  </button>`;
}

function whilePlaying(footer: Footer): TemplateResult {
  const { game } = footer;
  const leave = game.lesson
    ? button(footer, t('lesson-skip'), { type: 'next-game' }, 'button plain')
    : button(footer, t('give-up'), { type: 'give-up' }, 'button plain');
  if (game.climb)
    return html`${notesButton(footer)} ${leave} ${progress(footer)} ${skipButton(footer)}`;
  return html`
    ${notesButton(footer)} ${leave} ${progress(footer)}
    ${button(footer, t('hint'), { type: 'hint' })}
  `;
}

function afterTheGame(footer: Footer): TemplateResult {
  const { board, review, canShare, nextLabel } = footer.game;
  // MasterBrain has its own main button, Ready.
  const nextLook = board.layout === 'wbmind' ? 'button primary' : 'button';
  return html`
    ${button(footer, t(`open-${review.page}`), { type: 'open', page: 'review' })}
    ${canShare ? button(footer, t('share'), { type: 'share' }) : nothing}
    ${button(footer, t(nextLabel), { type: 'next-game' }, nextLook)}
  `;
}

function noteTools({ act }: Footer, pencil: Pencil): TemplateResult {
  const close = firstClick(() => act({ type: 'close-notes' }));
  const tools = TOOLS.map(
    (tool) =>
      html`<button
        class="button tool"
        aria-pressed=${tool === pencil.tool}
        @click=${() => act({ type: 'take-notes', tool })}
      >
        ${t(`tool-${tool}`)}
      </button>`,
  );
  return html`
    <button class="button" aria-label=${t('close-notes')} title=${t('close-notes')} @click=${close}>
      ${icon('tick')}
    </button>
    ${tools}
  `;
}

export function gameFooter(footer: Footer): TemplateResult {
  if (footer.pencil) return noteTools(footer, footer.pencil);
  return footer.game.status === 'playing' ? whilePlaying(footer) : afterTheGame(footer);
}

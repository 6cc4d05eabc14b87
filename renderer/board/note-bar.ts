// The notes' second row of buttons: Count, and Suppose. It never covers a played row.
import { html, nothing, type TemplateResult } from 'lit';
import { countToolsFor, isCountTool, type Pencil } from '../../shared/play/pencil.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { Action } from '../../shared/protocol/actions.ts';
import { countToolName } from '../../shared/words/notes.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { firstClick } from '../ui/component.ts';
import { icon } from '../ui/icon.ts';

type Act = (action: Action) => void;

function countChooser({ board }: GameView, pencil: Pencil, act: Act): unknown {
  const choices = countToolsFor(board).map(
    (tool) =>
      html`<button
        class="button tool"
        aria-pressed=${tool === pencil.tool}
        popovertarget="note-counts"
        popovertargetaction="hide"
        @click=${() => act({ type: 'take-notes', tool })}
      >
        ${translate(countToolName(tool))}
      </button>`,
  );
  if (choices.length === 0) return nothing;
  return html`
    <button
      class="button tool count"
      popovertarget="note-counts"
      aria-pressed=${isCountTool(pencil.tool)}
    >
      ${t('tool-count')}${icon('open')}
    </button>
    <div id="note-counts" popover>${choices}</div>
  `;
}

type SupposeMove = 'suppose' | 'keep-supposed' | 'drop-supposed';

function supposeButtons({ entry }: GameView, act: Act): TemplateResult {
  const press = (type: SupposeMove): void => {
    act({ type });
    // Whoever clicks Suppose and then B means that it is B, and not that it cannot be.
    if (type === 'suppose') act({ type: 'take-notes', tool: 'settle' });
  };
  const button = (type: SupposeMove): TemplateResult =>
    html`<button
      class="button suppose"
      title=${t(`tip-${type}`)}
      aria-keyshortcuts=${type === 'keep-supposed' ? 'Shift+Space' : 'Space'}
      @click=${firstClick(() => press(type))}
    >
      ${t(`tool-${type}`)}
    </button>`;
  // Drop takes the place of Suppose, and so keeps the focus.
  return html`${entry.supposed ? button('keep-supposed') : nothing}
  ${button(entry.supposed ? 'drop-supposed' : 'suppose')}`;
}

export function noteBar(game: GameView, pencil: Pencil | undefined, act: Act): unknown {
  if (!pencil || pencil.isForOneStroke) return nothing;
  return html`<div class="note-bar">
    ${countChooser(game, pencil, act)} ${supposeButtons(game, act)}
  </div>`;
}

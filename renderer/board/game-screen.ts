import { initialState } from '@lit/task';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { sentence } from '../../shared/base/sentence.ts';
import type { Pencil } from '../../shared/play/marks.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import { describePosition } from '../../shared/words/messages.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { type Hint, hintFor } from '../solver/hints.ts';
import { progressOf } from '../solver/progress.ts';
import { solverAction, solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import { gameFooter } from './game-footer.ts';
import type { Highlight } from './pegs.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';

/** Changes when a guess is played, the game ends or another game is dealt. */
function turnOf({ id, rows, status }: GameView): string {
  return `${id} ${rows.length} ${status}`;
}

/** The board in its layout, the footer under it, and the help that the solver gives in play. */
@customElement('game-screen')
export class GameScreen extends Component {
  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) coach = false;
  @property({ attribute: false }) hasKeyboard = false;
  @property({ attribute: false }) pencil: Pencil | undefined;
  @property({ attribute: false }) highlight: Highlight | undefined;
  /** How many codes are left, once a hint has said so in this turn. */
  @state() private codesLeft: number | undefined;
  #description = '';

  /** The coach's count of the codes left after each row. */
  readonly #counts = solverTask(
    this,
    () => [turnOf(this.game), this.coach],
    async (ask) => {
      const { id, board, rows } = this.game;
      const isWanted = this.coach && rows.length > 0;
      return { id, counts: isWanted ? await ask('countsAfter', board, rows) : [] };
    },
  );

  readonly #hint = solverAction<[HintWanted | undefined], Hint>(
    this,
    // Running it with nothing wanted drops a hint that is still being worked out.
    async (ask, want) => (want ? hintFor(ask, this.game, want) : initialState),
    (hint) => this.#take(hint),
  );

  hint(want: HintWanted): void {
    if (this.game.status === 'playing') void this.#hint.run([want]);
    else this.say(sentence('game-is-over'));
  }

  #take({ message, remaining, writes }: Hint): void {
    this.act({ type: 'take-hint', game: this.game.id, rows: this.game.rows.length, ...writes });
    this.keepSaying(message);
    this.codesLeft = remaining;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('game');
    if (before && turnOf(before) !== turnOf(this.game)) {
      void this.#hint.run([undefined]);
      this.codesLeft = undefined;
    }
    // A screen reader reads this out when it changes, so it does not change during play.
    if (!this.hasUpdated || !this.hasKeyboard) {
      this.#description = translate(describePosition(this.game));
    }
  }

  protected override render(): TemplateResult {
    const { game, pencil, codesLeft } = this;
    return html`
      <main
        role="application"
        aria-label=${t('area-board')}
        aria-description=${this.#description}
        tabindex="-1"
        data-positions=${game.board.positions}
        class=${classMap({ coached: this.coach })}
      >
        ${keyed(game.id, this.#renderBoard())} ${progressOf(this.#hint)}
      </main>
      <footer>${gameFooter({ game, pencil, codesLeft, act: (action) => this.act(action) })}</footer>
    `;
  }

  #renderBoard(): TemplateResult {
    const { game, pencil, highlight } = this;
    const counted = this.#counts.value?.id === game.id ? this.#counts.value.counts : [];
    const counts = this.coach ? counted : undefined;
    if (game.board.layout === 'wbmind') {
      return html`<wbmind-board
        .game=${game}
        .counts=${counts}
        .pencil=${pencil}
        .highlight=${highlight}
      ></wbmind-board>`;
    }
    return html`<masterbrain-board
      .game=${game}
      .counts=${counts}
      .pencil=${pencil}
      .highlight=${highlight}
    ></masterbrain-board>`;
  }

  protected override updated(): void {
    // The board takes the focus on arrival, and whenever the control that had it has gone.
    if (document.activeElement === document.body) this.querySelector('main')?.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-screen': GameScreen;
  }
}

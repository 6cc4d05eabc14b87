import { initialState } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Pencil } from '../../shared/play/pencil.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import { litBy } from '../../shared/words/reasoning.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { compareRetries } from '../solver/compare-retry.ts';
import { hintFor, type HintMessage } from '../solver/hints.ts';
import { progressOf } from '../solver/progress.ts';
import { solverAction, solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import { briefDescription, fullDescription } from './board-description.ts';
import { gameFooter } from './game-footer.ts';
import { type Asked, HintSequence } from './hint-sequence.ts';
import type { Highlight } from './pegs.ts';
import './masterbrain-board.ts';
import './wbmind-board.ts';
import './win-moment.ts';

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
  /** What the message area shows. The board lights the rows and pegs that it is about. */
  @property({ attribute: false }) message: HintMessage | undefined;
  #hints = new HintSequence();
  #description: Sentence | undefined;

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

  readonly #hint = solverAction<[HintWanted | undefined], Asked>(
    this,
    async (ask, want) => {
      // Running it with nothing wanted drops a hint that is still being worked out.
      if (!want) return initialState;
      const { game } = this;
      const hint = await hintFor(ask, game, want, this.#hints.nextStepNumber);
      return { want, hint, part: 0, game };
    },
    (asked) => this.act(this.#hints.offer(asked)),
  );

  constructor() {
    super();
    compareRetries(this, (words) => this.keepSaying({ sentence: words }));
  }

  hint(want: HintWanted): void {
    const { game, message } = this;
    const stepAlreadyGiven = want === 'step' ? this.#hints.stepAfter(message) : undefined;
    const known = this.#hints.known(want, game, message);
    if (game.status !== 'playing') this.say(sentence('game-is-over'));
    else if (stepAlreadyGiven) this.keepSaying(stepAlreadyGiven);
    else if (known) this.act(this.#hints.offer(known));
    else void this.#hint.run([want]);
  }

  /** Main has applied a hint, so its cost has been accepted and it may show. */
  showHint(taken: Intent): void {
    const message = this.#hints.accept(taken);
    if (message) this.keepSaying(message);
  }

  showStepBefore(): void {
    const step = this.#hints.stepBefore(this.message);
    if (step) this.keepSaying(step);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('game');
    const isNewTurn = before !== undefined && turnOf(before) !== turnOf(this.game);
    if (isNewTurn) {
      void this.#hint.run([undefined]);
      this.#hints = new HintSequence();
    }
    const boardHasFocus = this.hasKeyboard && document.activeElement === this.querySelector('main');
    if (!boardHasFocus) this.#description = fullDescription(this.game);
    else if (isNewTurn) this.#description = briefDescription(this.game);
  }

  protected override render(): TemplateResult {
    const { game, pencil } = this;
    const { codesLeft } = this.#hints;
    const canGoBack = this.#hints.stepBefore(this.message) !== undefined;
    return html`
      <main
        role="application"
        aria-label=${t('area-board')}
        aria-description=${this.#description ? spoken(this.#description) : nothing}
        tabindex="-1"
        data-rows=${game.rows.length}
        data-positions=${game.board.positions}
        class=${classMap({ coached: this.coach, 'given-rows': !game.showsEmptyRows })}
      >
        ${keyed(game.id, [this.#renderBoard(), this.#renderWin()])} ${this.#renderLesson()}
        ${progressOf(this.#hint)}
      </main>
      <footer>
        ${gameFooter({ game, pencil, codesLeft, canGoBack, act: (action) => this.act(action) })}
      </footer>
    `;
  }

  #renderLesson(): TemplateResult | undefined {
    const { lesson } = this.game;
    if (!lesson) return undefined;
    return html`<section class="lesson">
      <h2>${translate(lesson.name)}</h2>
      <p>${translate(lesson.text)}</p>
    </section>`;
  }

  #renderWin(): TemplateResult | undefined {
    const { game } = this;
    return game.win && html`<win-moment .win=${game.win} .game=${game}></win-moment>`;
  }

  get #highlight(): Highlight | undefined {
    const { message } = this;
    const line = message?.reasoning?.lines[message.pointedAt ?? -1];
    if (line) return litBy([line]);
    // A hint can show supposed notes in place of the player's. After a move, the player needs their own back.
    return message?.isPlayedOn ? { ...message, supposed: undefined } : message;
  }

  /** A hint's Suppose is drawn against the notes that it started from, without its conclusion. */
  #gameUnder(highlight: Highlight | undefined): GameView {
    const { game } = this;
    const before = highlight?.supposed && this.#hints.entryBefore(this.message);
    if (!before) return game;
    const { row, cursor, held } = game.entry;
    return { ...game, entry: { ...before, row, cursor, held } };
  }

  #renderBoard(): TemplateResult {
    const { pencil } = this;
    const highlight = this.#highlight;
    const game = this.#gameUnder(highlight);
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

import { initialState } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Message } from '../../shared/play/answer.ts';
import type { Pencil } from '../../shared/play/marks.ts';
import type { GameView } from '../../shared/play/table-view.ts';
import type { HintWanted } from '../../shared/protocol/actions.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { compareRetries } from '../solver/compare-retry.ts';
import { type Hint, hintFor } from '../solver/hints.ts';
import { progressOf } from '../solver/progress.ts';
import { solverAction, solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';
import { briefDescription, fullDescription } from './board-description.ts';
import { gameFooter } from './game-footer.ts';
import { HintSequence } from './hint-sequence.ts';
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
  @property({ attribute: false }) message: Message | undefined;
  /** How many codes are left, once a hint has said so in this turn. */
  @state() private codesLeft: number | undefined;
  #sequence: HintSequence | undefined;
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

  readonly #hint = solverAction<[HintWanted | undefined], Hint>(
    this,
    // Running it with nothing wanted drops a hint that is still being worked out.
    async (ask, want) => (want ? hintFor(ask, this.game, want) : initialState),
    (hint) => this.#showNextPart(new HintSequence(hint)),
  );

  constructor() {
    super();
    compareRetries(this, (words) => this.keepSaying({ sentence: words }));
  }

  hint(want: HintWanted): void {
    const begun = this.#hintOnShow;
    if (this.game.status !== 'playing') this.say(sentence('game-is-over'));
    else if (want === 'step' && begun?.canGoOn(this.game.entry)) this.#showNextPart(begun);
    else void this.#hint.run([want]);
  }

  /** A hint that has left the message area starts again from its nudge. */
  get #hintOnShow(): HintSequence | undefined {
    const isOnShow = this.#sequence?.current?.message.sentence === this.message?.sentence;
    return isOnShow ? this.#sequence : undefined;
  }

  #showNextPart(sequence: HintSequence): void {
    const { id, rows } = this.game;
    const { message, ...writes } = sequence.next(this.game);
    this.#sequence = sequence;
    this.act({ type: 'take-hint', game: id, rows: rows.length, ...writes });
    this.keepSaying(message);
    this.codesLeft = sequence.hint.remaining;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('game');
    const isNewTurn = before !== undefined && turnOf(before) !== turnOf(this.game);
    if (isNewTurn) {
      void this.#hint.run([undefined]);
      this.codesLeft = undefined;
    }
    const isOnBoard = this.hasKeyboard && document.activeElement === this.querySelector('main');
    if (!isOnBoard) this.#description = fullDescription(this.game);
    else if (isNewTurn) this.#description = briefDescription(this.game);
  }

  protected override render(): TemplateResult {
    const { game, pencil, codesLeft } = this;
    const hintPart = this.#hintOnShow?.progress;
    return html`
      <main
        role="application"
        aria-label=${t('area-board')}
        aria-description=${this.#description ? spoken(this.#description) : nothing}
        tabindex="-1"
        data-rows=${game.rows.length}
        data-positions=${game.board.positions}
        class=${classMap({ coached: this.coach })}
      >
        ${keyed(game.id, [this.#renderBoard(), this.#renderWin()])} ${this.#renderLesson()}
        ${progressOf(this.#hint)}
      </main>
      <footer>
        ${gameFooter({ game, pencil, codesLeft, hintPart, act: (action) => this.act(action) })}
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

  #renderBoard(): TemplateResult {
    const { game, pencil, message: highlight } = this;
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

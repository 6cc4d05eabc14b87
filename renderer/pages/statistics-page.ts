import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Failure, sentenceOf } from '../../shared/base/refusal.ts';
import { calendarDate, paragraph } from '../../shared/base/sentence.ts';
import { describeLeftOut } from '../../shared/history/left-out.ts';
import type { BoardStatistics, RecentGame } from '../../shared/history/statistics.ts';
import { type Board, boardFullName, boardKey } from '../../shared/rules/board.ts';
import { resultHeading } from '../../shared/rules/game.ts';
import { skillOf } from '../../shared/words/coaching.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { progressOf } from '../solver/progress.ts';
import { reviewGame } from '../solver/review-game.ts';
import { type Ask, solverTask } from '../solver/solver.ts';
import { HistoryController } from './history-controller.ts';
import { Page } from './page.ts';
import {
  guessesSection,
  keptOutSection,
  puzzleSection,
  recordsSection,
  skillSection,
  totalsSection,
} from './statistics-sections.ts';
import './statistics-page.css';

/** The picker's value for the puzzles. Its other values are board keys. */
const PUZZLES = 'puzzles';
const TAGS = ['daily', 'assisted', 'replayed'] as const;

/** Judging a game takes a search, so its skill is kept after the page closes. */
const skillByGameId = new Map<string, number>();

function countsForSkill({ status, assisted, replayed }: RecentGame): boolean {
  return (status === 'won' || status === 'lost') && !assisted && !replayed;
}

function option(value: string, label: string, isSelected: boolean): TemplateResult {
  return html`<option value=${value} .selected=${isSelected}>${label}</option>`;
}

/** The figures for one board, or for the puzzles. */
@customElement('statistics-page')
export class StatisticsPage extends Page {
  /** The board to open on. */
  @property({ attribute: false }) board!: Board;
  /** The picker's value, once the player has changed it. */
  @state() private picked: string | undefined;
  /** The average number of guesses with best play. */
  @state() private par: number | undefined;

  readonly #statistics = new Task(this, {
    args: () => [],
    task: async () => {
      const answer = await window.sidemind.statistics();
      if ('error' in answer) throw new Failure(answer.error);
      if (answer.skipped > 0) this.keepSaying(paragraph(describeLeftOut(answer)));
      return answer;
    },
    onError: (error) => this.say(sentenceOf(error)),
  });

  /** The figures appear at once. Par and skill need the solver, and fill in afterwards. */
  readonly #judging = solverTask(
    this,
    () => [this.#shownBoard],
    (ask) => this.#judge(ask),
  );

  constructor() {
    super();
    this.addController(new HistoryController(() => void this.#statistics.run()));
  }

  get #pickerValue(): string {
    if (this.picked) return this.picked;
    const { game } = this.view;
    const openedFromPuzzle = 'puzzle' in game && game.puzzle && this.board === game.board;
    if (openedFromPuzzle && this.#statistics.value?.puzzles.played) return PUZZLES;
    return boardKey(this.board);
  }

  /** Undefined while the puzzles are shown. A board with no games gives way to the most played. */
  get #shownBoard(): BoardStatistics | undefined {
    const key = this.#pickerValue;
    if (key === PUZZLES) return undefined;
    const boards = this.#statistics.value?.boards ?? [];
    return boards.find(({ board }) => boardKey(board) === key) ?? boards[0];
  }

  async #judge(ask: Ask): Promise<void> {
    const figures = this.#shownBoard;
    this.par = undefined;
    if (!figures) return;
    const opening = await ask('suggest', figures.board, []);
    this.par = opening?.expected;
    for (const game of figures.recent.filter(countsForSkill)) {
      if (skillByGameId.has(game.id)) continue;
      skillByGameId.set(game.id, skillOf(await reviewGame(ask, game)));
      this.requestUpdate();
    }
  }

  protected override render(): TemplateResult {
    return this.frame(t('statistics-title'), this.#renderBody());
  }

  #renderBody(): unknown {
    if (!this.#statistics.value) return progressOf(this.#statistics);
    const { boards, puzzles } = this.#statistics.value;
    const shown = this.#shownBoard;
    if (!shown && puzzles.played === 0) return html`<p>${t('statistics-empty')}</p>`;
    return html`
      ${this.#renderPicker(boards, puzzles.played > 0)}
      ${shown ? this.#renderBoard(shown) : puzzleSection(puzzles)}
    `;
  }

  #renderPicker(boards: readonly BoardStatistics[], hasPuzzles: boolean): TemplateResult {
    const shown = this.#shownBoard;
    const options = boards.map(({ board }) =>
      option(boardKey(board), translate(boardFullName(board)), board === shown?.board),
    );
    if (hasPuzzles) options.push(option(PUZZLES, t('statistics-puzzles'), !shown));
    // Without the role, the screen reader Orca jumps into the picker as it appears, and the arrow
    // keys no longer read the page.
    return html`<div class="field" role="application">
      <select aria-label=${t('statistics-board')} @change=${this.#pick}>
        ${options}
      </select>
    </div>`;
  }

  #pick({ target }: { target: HTMLSelectElement }): void {
    this.picked = target.value;
  }

  #renderBoard(figures: BoardStatistics): TemplateResult {
    const oldestFirst = figures.recent.filter(countsForSkill).toReversed();
    const skills = oldestFirst.map(({ id }) => skillByGameId.get(id));
    const judgedCount = skills.filter((skill) => skill !== undefined).length;
    return html`
      ${totalsSection(figures)} ${recordsSection(figures)} ${guessesSection(figures, this.par)}
      ${skillSection(skills)} ${keptOutSection(figures)}
      <h2>${t('statistics-recent-heading')}</h2>
      <ol class="recent">
        ${figures.recent.map((game) => this.#renderRecentGame(game))}
      </ol>
      ${progressOf(this.#judging, judgedCount / Math.max(1, skills.length))}
    `;
  }

  #renderRecentGame(game: RecentGame): TemplateResult {
    const { status, rows, date } = game;
    const result = status === 'playing' ? '' : translate(resultHeading(status, rows.length));
    const tags = TAGS.filter((tag) => game[tag]).map((tag) => t(`statistics-tag-${tag}`));
    return html`<li>
      <button @click=${() => this.act({ type: 'open', page: 'review', game })}>
        <span>${result}</span>
        <span class="quiet">${[...tags, translate(calendarDate(date))].join(' · ')}</span>
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'statistics-page': StatisticsPage;
  }
}

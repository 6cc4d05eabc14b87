import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { formatCount, formatDuration, plural } from '../../shared/base/text.ts';
import type { PuzzleFigures } from '../../shared/history/puzzle-figures.ts';
import type { BoardStatistics, RecentGame } from '../../shared/history/statistics.ts';
import { type Board, boardKey, describeBoard, presetOf } from '../../shared/rules/board.ts';
import { describeResult } from '../../shared/rules/game.ts';
import { TOP_LEVEL } from '../../shared/rules/puzzle-id.ts';
import { skillOf } from '../../shared/words/coaching.ts';
import { translate } from '../../shared/words/translate.ts';
import { progressOf } from '../solver/progress.ts';
import { reviewGame } from '../solver/review-game.ts';
import { solverTask } from '../solver/solver.ts';
import { guessChart, skillChart } from '../ui/charts.ts';
import { card, Page } from './page.ts';
import './statistics-page.css';

/** Judging a game takes a search, so it is done once. By game id. */
const skills = new Map<string, number>();

const countsForSkill = ({ status, assisted, replayed }: RecentGame): boolean =>
  (status === 'won' || status === 'lost') && !assisted && !replayed;

const PUZZLES = 'puzzles';

const factList = (entries: Record<string, string | number>): TemplateResult =>
  html`<dl class="facts">
    ${Object.entries(entries).map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;

function puzzleStatistics(figures: PuzzleFigures): TemplateResult {
  const { played, solved, level, bestLevel, assisted, missed, gaveUp, replayed, activeMs } =
    figures;
  return html`<div class="cards three">
      ${card(formatCount(played), 'played')}${card(formatCount(solved), 'unaided')}${card(level, `level of ${TOP_LEVEL}`)}
    </div>
    ${factList({ 'Best level': bestLevel, 'Solved with hints': assisted, Missed: missed, 'Given up': gaveUp, Replayed: replayed, 'Time in play': formatDuration(activeMs) })}`;
}

@customElement('statistics-page')
export class StatisticsPage extends Page {
  /** The board to open on. */
  @property({ attribute: false }) board!: Board;
  @state() private chosen: string | undefined;
  @state() private par: number | undefined;

  readonly #figures = new Task(this, {
    args: () => [],
    task: async () => {
      const answer = await window.sidemind.statistics();
      if ('error' in answer) throw new Error(translate(answer.error));
      if (answer.skipped > 0)
        this.keepSaying({
          text: `${plural(answer.skipped, 'line')} of the history could not be read.`,
        });
      return answer;
    },
    onError: (error) => this.say(error instanceof Error ? error.message : ''),
  });

  /** The figures appear at once; what needs the solver fills in. */
  readonly #judging = solverTask(
    this,
    () => [this.#shown],
    async (ask) => {
      const shown = this.#shown;
      this.par = undefined;
      this.par = shown && (await ask('suggest', shown.board, []))?.expected;
      for (const game of shown?.recent.filter(countsForSkill) ?? []) {
        if (!skills.has(game.id)) skills.set(game.id, skillOf(await reviewGame(ask, game)));
        this.requestUpdate();
      }
    },
  );

  #stopListening: (() => void) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopListening = window.sidemind.onHistoryChange(() => void this.#figures.run());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopListening?.();
  }

  /** Nothing, while the puzzles are shown instead. */
  get #shown(): BoardStatistics | undefined {
    const { boards, puzzles } = this.#figures.value ?? {};
    const onPuzzle = this.view.game.kind === 'puzzle' && this.board === this.view.game.board;
    const key = this.chosen ?? (onPuzzle && puzzles?.played ? PUZZLES : boardKey(this.board));
    return key === PUZZLES
      ? undefined
      : (boards?.find(({ board }) => boardKey(board) === key) ?? boards?.[0]);
  }

  protected override render(): TemplateResult {
    const [shown, figures] = [this.#shown, this.#figures.value];
    if (!figures) return this.frame('Statistics', progressOf(this.#figures));
    const { boards, puzzles } = figures;
    if (!shown && puzzles.played === 0)
      return this.frame('Statistics', html`<p>Finish a game, and it shows here.</p>`);
    return this.frame(
      'Statistics',
      html`<div class="field">
          <select
            aria-label="Board"
            @change=${({ target }: { target: HTMLSelectElement }) => (this.chosen = target.value)}
          >
            ${boards.map((each) => html`<option value=${boardKey(each.board)} .selected=${each === shown}>${describeBoard(each.board)}</option>`)}
            ${puzzles.played > 0 ? html`<option value=${PUZZLES} .selected=${!shown}>Puzzles</option>` : nothing}
          </select>
        </div>
        ${shown ? this.#board(shown) : puzzleStatistics(puzzles)}`,
    );
  }

  #board(stats: BoardStatistics): TemplateResult {
    const { board, streak, dailyStreak, averageGuesses, fastestMs, recent } = stats;
    const judged = recent
      .filter(countsForSkill)
      .map(({ id }) => skills.get(id))
      .reverse();
    const facts = {
      'Best streak': streak.best,
      ...(presetOf(board) &&
        board.clues === 'standard' && {
          'Daily streak': `${dailyStreak.current} (best ${dailyStreak.best})`,
        }),
      'Your average': averageGuesses ? `${averageGuesses.toFixed(2)} guesses` : '–',
      'Fastest win': fastestMs ? formatDuration(fastestMs) : '–',
      'Time in play': formatDuration(stats.activeMs),
    };
    const apart = {
      Assisted: stats.assisted,
      'Given up': stats.gaveUp,
      Abandoned: stats.abandoned,
      Replayed: stats.replayed,
    };
    return html`
      <div class="cards three">
        ${card(formatCount(stats.played), 'played')}${card(formatCount(stats.won), 'won')}${card(streak.current, 'streak')}
      </div>
      ${stats.assisted + stats.replayed > 0 ? html`<p class="quiet">Only unaided first attempts count below.</p>` : nothing}
      ${factList(facts)}
      <h2>Guesses needed</h2>
      ${averageGuesses ? guessChart(stats.distribution, this.par) : html`<p class="quiet">${stats.won > 0 ? 'Your wins so far were assisted or replayed. The chart takes only unaided ones.' : 'Win a game unaided, and it shows here.'}</p>`}
      ${
        judged.length > 0
          ? html`<h2>Skill over time</h2>
              ${skillChart(judged)}`
          : nothing
      }
      <h2>Kept out of the records</h2>
      ${factList(apart)}
      <h2>Recent games</h2>
      <ol class="recent">
        ${recent.map((game) => this.#recentGame(game))}
      </ol>
      ${progressOf(this.#judging, judged.filter(Boolean).length / (judged.length || 1))}
    `;
  }

  #recentGame(game: RecentGame): TemplateResult {
    const tags = (['daily', 'assisted', 'replayed'] as const).filter((tag) => game[tag]);
    return html`<li>
      <button @click=${() => this.act({ type: 'open', page: 'review', game })}>
        <span
          >${game.status === 'playing' ? '' : describeResult(game.status, game.rows.length)}</span
        >
        <span class="quiet">${[...tags, game.date].join(' · ')}</span>
      </button>
    </li>`;
  }
}

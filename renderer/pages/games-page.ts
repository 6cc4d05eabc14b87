import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Day } from '../../shared/history/days.ts';
import type { Choice, DailyChoice, GamesView } from '../../shared/protocol/games-view.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { focusByArrow } from '../input/arrow-focus.ts';
import { icon } from '../ui/icon.ts';
import { Page } from './page.ts';
import './games-page-levels.ts';
import './games-page.css';

function detailsOf({ details }: Choice): TemplateResult {
  // A range of symbols reads from the left in every language.
  const parts = details.map((part, index) => [
    index > 0 ? ' · ' : '',
    html`<bdi>${typeof part === 'string' ? part : translate(part)}</bdi>`,
  ]);
  return html`<span class="quiet">${parts}</span>`;
}

function weekdayOf({ date }: Day, weekday: 'narrow' | 'long'): string {
  const language = document.documentElement.lang;
  return new Date(date).toLocaleDateString(language, { weekday, timeZone: 'UTC' });
}

function dayCell(day: Day): TemplateResult {
  const signs = { won: icon('tick'), played: icon('cross'), none: weekdayOf(day, 'narrow') };
  return html`<i class=${day.outcome} title=${weekdayOf(day, 'long')}>${signs[day.outcome]}</i>`;
}

/** Everything that there is to play, and how the player stands in each. */
@customElement('games-page')
export class GamesPage extends Page {
  protected override readonly isTitleInStrip = true;
  // Any new view can mean new figures: another computer's games, say, or a new date.
  readonly #games = new Task(this, {
    args: () => [this.view],
    task: () => window.sidemind.games(),
  });

  constructor() {
    super();
    this.addEventListener('keydown', (event) => {
      focusByArrow(event, [...this.querySelectorAll('button')]);
    });
  }

  protected override render(): TemplateResult {
    const games = this.#games.value;
    return this.frame(t('games-title'), games ? this.#renderGames(games) : nothing);
  }

  #renderGames(games: GamesView): TemplateResult {
    return html`
      ${games.dailies.map((daily) => this.#renderDaily(daily))}
      <div class="section">
        <h2>${t('menu-puzzles')}</h2>
        ${this.#renderDueBack(games)}
      </div>
      <games-page-levels .games=${games}></games-page-levels>
      ${this.#renderClimb(games.climb)}
      <div class="section boards"><h2>${t('games-boards')}</h2></div>
      ${games.boards.map((board) => this.#renderBoard(board))}
      <button class="line" @click=${this.once({ type: 'open', page: 'custom-board' })}>
        <b>${t('menu-item-that-asks', { name: t('menu-custom-board') })}</b>
      </button>
    `;
  }

  #renderDaily(daily: DailyChoice): TemplateResult {
    const { name, intent, isWaiting, streak, week } = daily;
    const wins = week.filter(({ outcome }) => outcome === 'won').length;
    return html`<button
      class="tile wide ${classMap({ due: isWaiting })}"
      aria-description=${t('games-week', { wins })}
      @click=${this.once(intent)}
    >
      <span>
        <b>${translate(name)}</b> <span class="week" aria-hidden="true">${week.map(dayCell)}</span>
      </span>
      <span>
        ${detailsOf(daily)}
        <span class="quiet">${streak > 0 ? t('win-daily-streak', { streak }) : nothing}</span>
      </span>
    </button>`;
  }

  #renderClimb(climb: Choice): TemplateResult {
    return html`<button
      class="tile wide ${classMap({ due: climb.isWaiting })}"
      title=${t('climb-rules')}
      @click=${this.once(climb.intent)}
    >
      <span><b>${translate(climb.name)}</b> ${detailsOf(climb)}</span>
    </button>`;
  }

  #renderDueBack({ dueBack }: GamesView): unknown {
    if (!dueBack) return nothing;
    const retry = this.once({ type: 'play-id', id: dueBack });
    return html`<button class="link" @click=${retry}>${t('games-due-back')}</button>`;
  }

  #renderBoard(board: Choice): TemplateResult {
    return html`<button
      class="line ${classMap({ unfinished: board.isWaiting })}"
      @click=${this.once(board.intent)}
    >
      <b>${translate(board.name)}</b> ${detailsOf(board)}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'games-page': GamesPage;
  }
}

// The parts of the statistics page that only show figures.
import { html, nothing, type TemplateResult } from 'lit';
import type { LabelId } from '../../shared/base/sentence.ts';
import { formatDuration } from '../../shared/base/text.ts';
import type { PuzzleFigures } from '../../shared/history/puzzle-figures.ts';
import type { BoardStatistics } from '../../shared/history/statistics.ts';
import { presetOf } from '../../shared/rules/board.ts';
import { TOP_LEVEL } from '../../shared/rules/puzzle-id.ts';
import { t } from '../../shared/words/translate.ts';
import { guessChart, skillChart } from '../ui/charts.ts';
import { card } from './page.ts';

const NO_FIGURE = '–';

const formatNumber = (value: number): string => t('page-number', { value });

function fact(label: LabelId, value: string | number): TemplateResult {
  return html`
    <dt>${t(label)}</dt>
    <dd>${typeof value === 'number' ? formatNumber(value) : value}</dd>
  `;
}

function factList(facts: readonly unknown[]): TemplateResult {
  return html`<dl class="facts">${facts}</dl>`;
}

function techniqueTable({ techniques }: PuzzleFigures): TemplateResult {
  const rows = techniques.map(
    ({ technique, met, unaided }) =>
      html`<tr>
        <th scope="row">${t(`technique-${technique}`)}</th>
        <td>${formatNumber(met)}</td>
        <td>${formatNumber(unaided)}</td>
      </tr>`,
  );
  return html`<table class="technique-figures" aria-label=${t('statistics-techniques')}>
    <tr>
      <th scope="col">${t('statistics-technique')}</th>
      <th scope="col">${t('statistics-technique-met')}</th>
      <th scope="col">${t('statistics-technique-unaided')}</th>
    </tr>
    ${rows}
  </table>`;
}

export function puzzleSection(figures: PuzzleFigures): TemplateResult {
  return html`
    <div class="cards three">
      ${card(formatNumber(figures.played), t('statistics-played'))}
      ${card(formatNumber(figures.solved), t('statistics-unaided'))}
      ${card(formatNumber(figures.level), t('statistics-level', { top: TOP_LEVEL }))}
    </div>
    ${factList([
      fact('statistics-best-level', figures.bestLevel),
      fact('statistics-solved-with-hints', figures.assisted),
      fact('statistics-missed', figures.missed),
      fact('statistics-given-up', figures.gaveUp),
      fact('statistics-replayed', figures.replayed),
      fact('statistics-time', formatDuration(figures.activeMs)),
    ])}
    ${techniqueTable(figures)}
  `;
}

export function totalsSection(figures: BoardStatistics): TemplateResult {
  const hasAssistedOrReplayed = figures.assisted + figures.replayed > 0;
  return html`
    <div class="cards three">
      ${card(formatNumber(figures.played), t('statistics-played'))}
      ${card(formatNumber(figures.won), t('statistics-won'))}
      ${card(formatNumber(figures.streak.current), t('statistics-streak'))}
    </div>
    ${hasAssistedOrReplayed ? html`<p class="quiet">${t('statistics-only-unaided')}</p>` : nothing}
  `;
}

function dailyStreakFact({ board, dailyStreak }: BoardStatistics): unknown {
  const hasDailyGame = presetOf(board) && board.clues === 'standard';
  if (!hasDailyGame) return nothing;
  return fact('statistics-daily-streak', t('statistics-daily-streak-value', dailyStreak));
}

function formatAverage(average: number | null): string {
  if (!average) return NO_FIGURE;
  return t('statistics-average-value', { guesses: Number(average.toFixed(2)) });
}

export function recordsSection(figures: BoardStatistics): TemplateResult {
  const { streak, averageGuesses, fastestMs, activeMs } = figures;
  return factList([
    fact('statistics-best-streak', streak.best),
    dailyStreakFact(figures),
    fact('statistics-average', formatAverage(averageGuesses)),
    fact('statistics-fastest', fastestMs ? formatDuration(fastestMs) : NO_FIGURE),
    fact('statistics-time', formatDuration(activeMs)),
  ]);
}

export function guessesSection(figures: BoardStatistics, par: number | undefined): TemplateResult {
  const { averageGuesses, distribution, won } = figures;
  const whyNoChart = won > 0 ? 'statistics-no-unaided-wins' : 'statistics-no-wins';
  return html`
    <h2>${t('statistics-guesses-heading')}</h2>
    ${averageGuesses ? guessChart(distribution, par) : html`<p class="quiet">${t(whyNoChart)}</p>`}
  `;
}

export function skillSection(skills: readonly (number | undefined)[]): unknown {
  if (skills.length === 0) return nothing;
  return html`
    <h2>${t('statistics-skill-heading')}</h2>
    ${skillChart(skills)}
  `;
}

/** Counts the games that were assisted, given up, abandoned or replayed. */
export function keptOutSection(figures: BoardStatistics): TemplateResult {
  return html`
    <h2>${t('statistics-kept-out-heading')}</h2>
    ${factList([
      fact('statistics-assisted', figures.assisted),
      fact('statistics-given-up', figures.gaveUp),
      fact('statistics-abandoned', figures.abandoned),
      fact('statistics-replayed', figures.replayed),
    ])}
  `;
}

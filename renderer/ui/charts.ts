// Small charts, drawn in SVG and described in words for those who cannot see them.
// Heights are in pixels. Widths are in percent, so that a chart fills its page.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { list, sentence } from '../../shared/base/sentence.ts';
import { t } from '../../shared/words/translate.ts';
import './charts.css';

/** `width` is the share of its column that a bar fills. */
const BARS = { baseline: 70, tallest: 44, width: 0.76 };
const TREND = { top: 6, height: 40, left: 14, width: 82 };

interface Point {
  readonly x: string;
  readonly y: number;
}

/** Where a number of guesses lies. A whole number is in the middle of its column. */
function xOfGuesses(guesses: number, columns: number): string {
  return `${((guesses - 0.5) * 100) / columns}%`;
}

function barLabel(count: number): string {
  if (count === 0) return '';
  if (count < 1000) return t('page-number', { value: count });
  // More digits would run into the next bar's label.
  return t('chart-thousands', { count: Math.round(count / 1000) });
}

function bar(count: number, guesses: number, distribution: readonly number[]): TemplateResult {
  const columns = distribution.length;
  const height = Math.max(1, (BARS.tallest * count) / Math.max(1, ...distribution));
  const top = BARS.baseline - height;
  const middle = xOfGuesses(guesses, columns);
  return svg`
    <rect
      class=${classMap({ none: count === 0 })}
      x=${xOfGuesses(guesses - BARS.width / 2, columns)}
      y=${top}
      width="${(BARS.width * 100) / columns}%"
      height=${height}
    />
    <text x=${middle} y=${top - 3}>${barLabel(count)}</text>
    <text x=${middle} y="82">${t('page-number', { value: guesses })}</text>
  `;
}

function parLine(par: number, columns: number): TemplateResult {
  const x = xOfGuesses(par, columns);
  return svg`
    <line x1=${x} x2=${x} y1="12" y2="72" />
    <text x=${x} y="9">${t('chart-par', { par })}</text>
  `;
}

function guessChartName(distribution: readonly number[], par: number | undefined): string {
  const counts = distribution.flatMap((count, index) =>
    count > 0 ? [sentence('chart-wins', { count, guesses: index + 1 })] : [],
  );
  const wins = list(counts, 'comma');
  if (par) return t('chart-guesses-spoken', { wins, par });
  return t('chart-guesses-spoken-no-par', { wins });
}

/** How many wins took each number of guesses. `par`, best play's average, is drawn as a line. */
export function guessChart(
  distribution: readonly number[],
  par: number | undefined,
): TemplateResult {
  const name = guessChartName(distribution, par);
  return html`<svg class="chart" height="84" role="img" aria-label=${name}>
    ${par ? parLine(par, distribution.length) : nothing}
    ${distribution.map((count, index) => bar(count, index + 1, distribution))}
  </svg>`;
}

function ruleAt(y: number): TemplateResult {
  return svg`<line class="rule" x1="24" x2="100%" y1=${y} y2=${y} />`;
}

function trendStep(from: Point, to: Point): TemplateResult {
  return svg`
    <line class="trend" x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} />
    <circle cx=${to.x} cy=${to.y} r="2.5" />
  `;
}

/** Skill in each of the last games, oldest first. A game that is not yet judged has no point. */
export function skillChart(skills: readonly (number | undefined)[]): TemplateResult {
  const known = skills.filter((skill) => skill !== undefined);
  // The scale runs from 100 down to a multiple of ten, and at least to 80.
  const lowest = Math.min(80, Math.floor(Math.min(...known) / 10) * 10);
  const points = skills.flatMap((skill, index): Point[] => {
    if (skill === undefined) return [];
    const x = TREND.left + (TREND.width * (index + 0.5)) / skills.length;
    const y = TREND.top + (TREND.height * (100 - skill)) / (100 - lowest);
    return [{ x: `${x}%`, y }];
  });
  const name = t('chart-skill-spoken', { skills: list(known.map(Math.floor), 'comma') });
  return html`<svg class="chart" height="52" role="img" aria-label=${name}>
    <text x="10" y="10">${t('page-number', { value: 100 })}</text>
    <text x="10" y="49">${t('page-number', { value: lowest })}</text>
    ${ruleAt(TREND.top)} ${ruleAt(TREND.top + TREND.height)}
    ${points.map((point, index) => trendStep(points[index - 1] ?? point, point))}
  </svg>`;
}

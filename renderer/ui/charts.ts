// Small charts, drawn in SVG and described in words for those who cannot see them.
import { html, nothing, svg, type TemplateResult } from 'lit';
import './charts.css';

/** How many wins took each number of guesses, with best play's average as a line. */
export function guessChart(
  distribution: readonly number[],
  par: number | undefined,
): TemplateResult {
  const tallest = Math.max(1, ...distribution);
  const slot = 100 / distribution.length;
  const x = (guesses: number): string => `${(guesses - 0.5) * slot}%`;
  const wins = distribution.flatMap((count, i) => (count > 0 ? `${count} in ${i + 1}` : []));
  const bars = distribution.map((count, i) => {
    const height = Math.max(1, (44 * count) / tallest);
    // Too many digits would run into the next bar's.
    const label = count >= 1000 ? `${Math.round(count / 1000)}k` : count || '';
    return svg`<rect class=${count ? '' : 'none'} x=${x(i + 0.62)} y=${70 - height} width="${0.76 * slot}%" height=${height} />
      <text x=${x(i + 1)} y=${67 - height}>${label}</text><text x=${x(i + 1)} y="82">${i + 1}</text>`;
  });
  const parText = par ? `best play ${par.toFixed(2)}` : '';
  return html`<svg
    class="chart"
    height="84"
    role="img"
    aria-label="Wins by guesses: ${wins.join(', ') || 'none yet'}; ${parText}"
  >
    ${par ? svg`<line x1=${x(par)} x2=${x(par)} y1="12" y2="72" /><text x=${x(par)} y="9">${parText}</text>` : nothing}
    ${bars}
  </svg>`;
}

/** Skill in each of the last games, oldest first. Games not yet judged leave a gap. */
export function skillChart(skills: readonly (number | undefined)[]): TemplateResult {
  const known = skills.filter((skill) => skill !== undefined);
  const floor = Math.min(80, Math.floor(Math.min(...known) / 10) * 10);
  const points = skills.flatMap((skill, i) =>
    skill === undefined
      ? []
      : {
          x: `${14 + (82 * (i + 0.5)) / skills.length}%`,
          y: 6 + (40 * (100 - skill)) / (100 - floor),
        },
  );
  return html`<svg
    class="chart"
    height="52"
    role="img"
    aria-label="Skill, oldest first: ${known.map(Math.floor).join(', ')}"
  >
    <text x="10" y="10">100</text>
    <text x="10" y="49">${floor}</text>
    ${[6, 46].map((y) => svg`<line class="rule" x1="24" x2="100%" y1=${y} y2=${y} />`)}
    ${points.map(({ x, y }, i) => svg`<line class="trend" x1=${points[i - 1]?.x ?? x} y1=${points[i - 1]?.y ?? y} x2=${x} y2=${y} /><circle cx=${x} cy=${y} r="2.5" />`)}
  </svg>`;
}

// Icons are drawn, since the fonts have no such glyphs and a fallback font differs on every system.
import { html, type TemplateResult } from 'lit';

const PATHS = {
  open: 'm2 5 6 6 6-6',
  enter: 'M13 3v6H3m3.5-3.5L3 9l3.5 3.5',
  tick: 'm3 8.5 3.5 3.5L13 4',
  cross: 'm4 4 8 8m0-8-8 8',
  pencil: 'm2.5 13.5 1-4 7-7 3 3-7 7zM9 4l3 3',
  alert: 'M8 2v7.5m0 4v.5',
};

export function icon(name: keyof typeof PATHS): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

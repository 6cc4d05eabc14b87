import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { GameView } from '../../shared/play/table-view.ts';
import type { Badge, Win } from '../../shared/play/win.ts';
import { MARKS_PER_LEVEL } from '../../shared/rules/ladder.ts';
import { translate } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import './game-skill.ts';
import { repeated } from './pegs.ts';
import './win-moment.css';

const EMBLEMS: Record<Badge['kind'], string | undefined> = {
  unaided: 'M6.3 13.6 1.2 8.5l2-2 3.1 3.1 6.5-7.2 2.1 1.9z',
  streak: 'M10 0 2.5 9.5H7L6 16l7.5-9.5H9z',
  record: 'm8 .5 2.3 5 5.4.6-4 3.7 1.1 5.4L8 12.5l-4.8 2.7 1.1-5.4-4-3.7 5.4-.6z',
  plain: undefined,
};

const SPARKS = 12;
/** The sparks take the colours of this many pegs in turn. */
const SPARK_HUES = 6;

function emblem(kind: Badge['kind']): unknown {
  const path = EMBLEMS[kind];
  return path ? html`<svg viewBox="0 0 16 16"><path d=${path} /></svg>` : nothing;
}

function badge({ kind, label }: Badge): TemplateResult {
  return html`<span class="win-badge" data-kind=${kind}>${emblem(kind)}${translate(label)}</span>`;
}

function ladderMarks(marks: number): TemplateResult {
  const dots = repeated(MARKS_PER_LEVEL, (index) => {
    const classes = { earned: index < marks, newest: index === marks - 1 };
    return html`<i class=${classMap(classes)}></i>`;
  });
  return html`<span class="win-marks">${dots}</span>`;
}

function sparks(): TemplateResult {
  const all = repeated(SPARKS, (index) => html`<i data-hue=${index % SPARK_HUES}></i>`);
  return html`<span class="win-sparks">${all}</span>`;
}

/** The panel under a game that has been won. Screen readers skip it, and hear the result instead. */
@customElement('win-moment')
export class WinMoment extends Component {
  @property({ attribute: false }) win!: Win;
  @property({ attribute: false }) game!: GameView;

  protected override render(): TemplateResult {
    const { game } = this;
    const { rank, heading, badges, marks, footnote } = this.win;
    // The skill usually goes in the message area, but on MasterBrain that area holds Ami's remark.
    const showsSkill = game.board.layout === 'masterbrain' && !game.puzzle;
    return html`<div class="win" data-rank=${rank} aria-hidden="true">
      ${rank === 'milestone' ? sparks() : nothing}
      <p class="win-heading">${translate(heading)}</p>
      <p class="win-badges">
        ${badges.map(badge)} ${marks === undefined ? nothing : ladderMarks(marks)}
      </p>
      <p class="win-footnote">
        ${footnote ? translate(footnote) : nothing}
        ${showsSkill ? html`<game-skill .game=${game}></game-skill>` : nothing}
      </p>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'win-moment': WinMoment;
  }
}

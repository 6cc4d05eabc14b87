import { debounce } from 'es-toolkit';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { formatDuration } from '../../shared/base/text.ts';
import type { GamesView, LevelChoice } from '../../shared/protocol/games-view.ts';
import { MARKS_PER_LEVEL } from '../../shared/rules/ladder.ts';
import { boardAt } from '../../shared/rules/puzzle-id.ts';
import { LEVELS } from '../../shared/solver/levels.ts';
import { t } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';

/** The pointer crosses other levels on its way to the Lesson link, so a level is shown only after this rest. */
const REST_MS = 120;

/** A level is called after the technique that it brings, or else after its board. */
function levelName(level: number): string {
  const { technique } = LEVELS[level - 1]!;
  const levelBelow = LEVELS[level - 2];
  if (technique !== levelBelow?.technique) return t(`technique-${technique}`);
  const { positions, symbols, repeats } = boardAt(level);
  return repeats ? t('level-larger', { positions, symbols }) : t('level-lock', { positions });
}

function factsOf({ level, bestMs, isWaiting }: LevelChoice): string[] {
  const technique = t(`technique-${LEVELS[level - 1]!.technique}`);
  return [
    ...(technique === levelName(level) ? [] : [technique]),
    ...(isWaiting ? [t('games-started')] : []),
    ...(bestMs ? [t('games-best', { best: formatDuration(bestMs) })] : []),
  ];
}

/** The twelve levels. A click plays one, and the line below tells of the one that is pointed at. */
@customElement('games-page-levels')
export class GamesPageLevels extends Component {
  @property({ attribute: false }) games!: GamesView;
  @state() private pointedAt: number | undefined;
  readonly #showAfterRest = debounce((level: number) => this.#pointAt(level), REST_MS);

  protected override render(): unknown {
    const shown = this.pointedAt ?? this.games.level;
    // In the DOM, the line about a level comes straight after its button, so that Tab goes on to its lesson.
    return this.games.levels.map((choice) => [
      this.#renderLevel(choice, choice.level === shown),
      choice.level === shown ? this.#renderAbout(choice) : nothing,
    ]);
  }

  #renderLevel(choice: LevelChoice, shown: boolean): TemplateResult {
    const { level, marks, intent } = choice;
    const own = level === this.games.level;
    const earned = t(own ? 'ladder-marks' : 'games-marks', { marks, needed: MARKS_PER_LEVEL });
    const label = [t('puzzle-level', { level }), levelName(level), earned, ...factsOf(choice)];
    const dots = Array.from(
      { length: MARKS_PER_LEVEL },
      (_, index) => html`<i class=${classMap({ earned: index < marks })}></i>`,
    );
    return html`<button
      class="tile level ${classMap({ due: own, passed: level < this.games.level, shown })}"
      aria-label=${label.join(', ')}
      aria-current=${own ? 'step' : nothing}
      @click=${this.once(intent)}
      @focus=${() => this.#pointAt(level)}
      @pointermove=${() => this.#showAfterRest(level)}
      @pointerleave=${() => this.#showAfterRest.cancel()}
    >
      <b>${level}</b><span class="dots">${dots}</span>
    </button>`;
  }

  #pointAt(level: number): void {
    this.pointedAt = level;
  }

  #renderAbout(choice: LevelChoice): TemplateResult {
    const { level } = choice;
    const { technique } = LEVELS[level - 1]!;
    return html`<div class="about-level">
      <span aria-hidden="true">
        <b>${t('menu-level', { level, name: levelName(level) })}</b>
        <span class="quiet">${factsOf(choice).join(' · ') || t('games-no-time')}</span>
      </span>
      <button
        class="link"
        aria-description=${t(`technique-${technique}`)}
        @click=${this.once({ type: 'lesson', technique })}
      >
        ${t('lesson-title')}
      </button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'games-page-levels': GamesPageLevels;
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import type { Reasoning } from '../../shared/words/reasoning.ts';
import type { Line } from '../../shared/words/proofs.ts';
import { t } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import { spelledText } from '../ui/spelled-text.ts';
import './hint-step.css';

declare global {
  interface HTMLElementEventMap {
    /** The index of the line that has the pointer or the focus. */
    'point-at': CustomEvent<number | null>;
  }
}

/** A band of the window, in pixels from its top. */
interface Space {
  readonly top: number;
  readonly bottom: number;
}

const ROWS_IN_USE = 'main .notes, main .row:not([aria-hidden])';
/** `.spots` is MasterBrain's guess, with its button. */
const CONTROLS = 'main .palette .peg, main .spots';
/** The style sheet's ways to save room, in the order that they are tried. After the last, the step scrolls. */
const SQUEEZES = ['close-set', 'run-on'];
const PIXELS_UNDER_CONTROLS = 3;
const PIXELS_UNDER_ROWS = 1;

function bottomOf(selector: string): number {
  const parts = [...document.querySelectorAll(selector)];
  return Math.max(...parts.map((part) => part.getBoundingClientRect().bottom));
}

/** The spaces that the game is not using: under its controls, and above MasterBrain's guess. */
function spacesAbove(footer: number): Space[] {
  const below = {
    top: bottomOf(`${ROWS_IN_USE}, ${CONTROLS}`) + PIXELS_UNDER_CONTROLS,
    bottom: footer,
  };
  const spots = document.querySelector('main .spots')?.getBoundingClientRect();
  return spots
    ? [below, { top: bottomOf(ROWS_IN_USE) + PIXELS_UNDER_ROWS, bottom: spots.top }]
    : [below];
}

const heightOf = ({ top, bottom }: Space): number => bottom - top;

/** A whole step of a hint. It lies over unused space, so that the board neither moves nor is hidden. */
@customElement('hint-step')
export class HintStep extends Component {
  @property({ attribute: false }) reasoning!: Reasoning;
  /** Never read. A change of language changes the room that the words need, so it must cause a redraw. */
  @property({ attribute: false }) language = '';
  readonly #resizes = new ResizeObserver(() => this.#place());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(document.documentElement);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  protected override render(): TemplateResult {
    const { technique, number, lines } = this.reasoning;
    const hasTechniqueName = technique !== 'elimination' && technique !== 'cases';
    return html`
      <span class="heading">
        <strong>${t(hasTechniqueName ? `technique-${technique}` : 'hint')}</strong>
        <span>${t('hint-step', { number })}</span>
      </span>
      ${lines.map((line, index) => this.#renderLine(line, index))}
    `;
  }

  #renderLine({ sentence, facts, supposed }: Line, index: number): TemplateResult {
    const classes = classMap({ conclusion: facts.length > 0, supposed: supposed !== undefined });
    const point = (): void => this.#pointAt(index);
    const leave = (): void => this.#pointAt(null);
    return html`<span
        class="line ${classes}"
        tabindex="0"
        @pointermove=${point}
        @pointerleave=${leave}
        @focus=${point}
        @blur=${leave}
        >${spelledText(sentence)}</span
      >${' '}`;
  }

  #pointAt(line: number | null): void {
    this.dispatchEvent(new CustomEvent('point-at', { detail: line, bubbles: true }));
  }

  protected override updated(): void {
    this.#place();
  }

  /** Takes the first space that is large enough. Failing that, it squeezes into the largest. */
  #place(): void {
    const area = this.closest('.message')?.getBoundingClientRect();
    if (!area) return;
    this.classList.remove(...SQUEEZES);
    const spaces = spacesAbove(area.bottom);
    const largest = spaces.toSorted((a, b) => heightOf(b) - heightOf(a))[0]!;
    const space = spaces.find((each) => heightOf(each) > this.scrollHeight) ?? largest;
    this.style.bottom = `${innerHeight - space.bottom}px`;
    this.style.maxHeight = `${heightOf(space)}px`;
    for (const squeeze of SQUEEZES) {
      this.classList.toggle(squeeze, this.scrollHeight > this.clientHeight);
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'hint-step': HintStep;
  }
}

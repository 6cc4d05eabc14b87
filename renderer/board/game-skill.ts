import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { skillOf } from '../../shared/words/coaching.ts';
import { t } from '../../shared/words/translate.ts';
import { reviewGame } from '../solver/review-game.ts';
import { solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';

/** "Skill 93." after a game's result. It appears a moment later, since it takes a search. */
@customElement('game-skill')
export class GameSkill extends Component {
  @property({ attribute: false }) game!: PlayedGame;

  readonly #review = solverTask(
    this,
    () => [this.game.id],
    (ask) => reviewGame(ask, this.game),
  );

  protected override render(): unknown {
    return this.#review.render({
      complete: (rows) => {
        if (rows.length === 0) return nothing;
        const text = t('game-skill', { skill: Math.floor(skillOf(rows)) });
        // Screen readers skip it, or its arrival would have the result read out again.
        return html`<span aria-hidden="true"> ${text}</span>`;
      },
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-skill': GameSkill;
  }
}

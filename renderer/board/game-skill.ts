import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PlayedGame } from '../../shared/rules/game.ts';
import { skillOf } from '../../shared/words/coaching.ts';
import { reviewGame } from '../solver/review-game.ts';
import { solverTask } from '../solver/solver.ts';
import { Component } from '../ui/component.ts';

/** A finished game's skill, which takes a search. It is silent, so that the result is read out once. */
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
      complete: (rows) =>
        rows.length > 0
          ? html`<span aria-hidden="true">${` Skill\u00a0${Math.floor(skillOf(rows))}.`}</span>`
          : nothing,
    });
  }
}

import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { Action } from '../../shared/protocol/bridge.ts';
import { describeJob, type Job } from '../../shared/protocol/jobs.ts';
import { firstClick } from './component.ts';
import { icon } from './icon.ts';
import './job-line.css';

/** One job as the strip and the list show it. `extra` goes before the Dismiss button. */
export function jobLine(
  job: Job,
  act: (action: Action) => void,
  extra: unknown = nothing,
): TemplateResult {
  const { id, label, end, usualMs, startedAt } = job;
  const now = Date.now();
  const dismiss = firstClick(() => act({ type: 'dismiss-job', id }));
  return html`<div class="job" data-end=${end?.how ?? nothing}>
    <span class="words"
      ><span class="name" title=${label}>${label}</span>
      <span class="state">${describeJob(job, now)}</span></span
    >
    ${extra}
    ${end ? html`<button aria-label="Dismiss" @click=${dismiss}>${icon('cross')}</button>` : nothing}
    ${!end && usualMs ? html`<progress aria-label="Progress" max=${usualMs} value=${now - startedAt}></progress>` : nothing}
  </div>`;
}

/** Redraws its host on each second of a running job, and never when there is nothing to see. */
export class JobClock implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #shown: () => readonly Job[];
  readonly #redraw = (): void => this.#host.requestUpdate();
  #timer: number | undefined;

  constructor(host: ReactiveControllerHost, shown: () => readonly Job[]) {
    this.#host = host;
    this.#shown = shown;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#redraw);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const running = !document.hidden && this.#shown().find(({ end }) => !end);
    if (running)
      this.#timer = setTimeout(this.#redraw, 1010 - ((Date.now() - running.startedAt) % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.#redraw);
  }
}

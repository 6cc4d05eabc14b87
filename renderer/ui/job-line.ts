import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { Action } from '../../shared/protocol/bridge.ts';
import {
  describeJob,
  isFailure,
  type Job,
  shortFolder,
  wentWell,
} from '../../shared/protocol/jobs.ts';
import { firstClick } from './component.ts';
import { icon } from './icon.ts';
import './job-line.css';

/** One job as the strip and the list show it. `extra` goes before the Dismiss button. */
export function jobLine(
  job: Job,
  all: readonly Job[],
  act: (action: Action) => void,
  extra: unknown = nothing,
): TemplateResult {
  const { id, label, folder, end, usualMs, elapsedMs } = job;
  const dismiss = firstClick(() => act({ type: 'dismiss-job', id }));
  return html`<div class="job" data-end=${toneOf(job)}>
    <span class="words">
      <span class="what"
        ><span class="name" title=${label}>${label}</span>
        <span class="folder" title=${folder}>${shortFolder(job, all)}</span></span
      >
      <span class="state">${describeJob(job)}</span>
    </span>
    ${extra}
    ${end ? html`<button aria-label="Dismiss" @click=${dismiss}>${icon('cross')}</button>` : nothing}
    ${!end && usualMs ? html`<progress aria-label="Progress" max=${usualMs} value=${elapsedMs}></progress>` : nothing}
  </div>`;
}

export function toneOf(job: Job): 'good' | 'bad' | typeof nothing {
  return isFailure(job) ? 'bad' : job.end && wentWell(job.end) ? 'good' : nothing;
}

/** The strip draws every view as it comes, so this is when a job's time was true. */
const firstSeen = new WeakMap<Job, number>();

/** Keeps time for a view's jobs. It redraws its host each second, and never when there is nothing to see. */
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

  /** The jobs as they stand now. */
  get jobs(): Job[] {
    return this.#shown().map((job) => {
      if (!firstSeen.has(job)) firstSeen.set(job, performance.now());
      return job.end
        ? job
        : { ...job, elapsedMs: job.elapsedMs + performance.now() - firstSeen.get(job)! };
    });
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#redraw);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const running = !document.hidden && this.jobs.find(({ end }) => !end);
    if (running) this.#timer = setTimeout(this.#redraw, 1010 - (running.elapsedMs % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.#redraw);
  }
}

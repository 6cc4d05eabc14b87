// One job as the strip and the Jobs page show it, and the clock that keeps its time running.
import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { Action } from '../../shared/protocol/actions.ts';
import { describeJob } from '../../shared/words/jobs.ts';
import { isFailure, type Job, shortFolder } from '../../shared/jobs/job.ts';
import { t, usersText } from '../../shared/words/translate.ts';
import { firstClick } from './component.ts';
import { icon } from './icon.ts';
import './job-line.css';

type Act = (action: Action) => void;

/** `extra` goes before the Dismiss button. */
export function jobLine(
  job: Job,
  all: readonly Job[],
  act: Act,
  extra: unknown = nothing,
): TemplateResult {
  const folder = usersText(shortFolder(job, all));
  const isNamedWait = job.source === 'begin';
  return html`<div class="job" data-end=${toneOf(job)}>
    <span class="words">
      <span class="what">
        ${jobName(
          job,
          firstClick(() => act({ type: 'go-to-job', id: job.id })),
        )}
        <span class="folder" title=${usersText(job.folder)}>${folder}</span>
      </span>
      <span class="state">${describeJob(job)}</span>
    </span>
    ${extra} ${job.end || isNamedWait ? dismissButton(job, act) : nothing} ${progressBar(job)}
  </div>`;
}

/** The name leads to the job's terminal, wherever that is possible. */
export function jobName(
  { label, canGoTo }: Job,
  goTo: (event: MouseEvent) => void,
): TemplateResult {
  const name = usersText(label);
  if (!canGoTo) return html`<span class="name" title=${name}>${name}</span>`;
  return html`<button class="name" title=${t('job-go-to')} @click=${goTo}>${name}</button>`;
}

function dismissButton({ id }: Job, act: Act): TemplateResult {
  const dismiss = firstClick(() => act({ type: 'dismiss-job', id }));
  return html`<button aria-label=${t('job-dismiss')} @click=${dismiss}>${icon('cross')}</button>`;
}

export function progressBar({ usualMs, elapsedMs, end }: Job): TemplateResult | typeof nothing {
  if (end || !usualMs) return nothing;
  const label = t('job-progress-bar');
  return html`<progress aria-label=${label} max=${usualMs} value=${elapsedMs}></progress>`;
}

/** The value of `data-end`, by which the styles colour a result or a question. */
export function toneOf(job: Job): 'good' | 'bad' | 'asking' | typeof nothing {
  if (job.asking && job.isUnseen) return 'asking';
  if (isFailure(job)) return 'bad';
  // `finished` is an end with no exit status. A download has then worked, but a command may have failed.
  const hasWorked = job.end?.how === (job.download ? 'finished' : 'passed');
  if (hasWorked) return 'good';
  return nothing;
}

/** When each job was first drawn. Views are drawn as they arrive, so the job's `elapsedMs` was right then. */
const firstDrawnAt = new WeakMap<Job, number>();

function withCurrentAge(job: Job): Job {
  if (job.end || job.asking) return job;
  const now = performance.now();
  const drawnAt = firstDrawnAt.get(job) ?? now;
  firstDrawnAt.set(job, drawnAt);
  return { ...job, elapsedMs: job.elapsedMs + now - drawnAt };
}

/** A redraw is aimed just after the second changes, so that it never shows the old one. */
const MARGIN_MS = 10;

/** Redraws its host each second, but only while a job is running and the window can be seen. */
export class JobClock implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #jobsOnShow: () => readonly Job[];
  readonly #redraw = (): void => this.#host.requestUpdate();
  #timer: number | undefined;

  constructor(host: ReactiveControllerHost, jobsOnShow: () => readonly Job[]) {
    this.#host = host;
    this.#jobsOnShow = jobsOnShow;
    host.addController(this);
  }

  /** The jobs, with the time since their view arrived added to each that is running. */
  get jobs(): Job[] {
    return this.#jobsOnShow().map(withCurrentAge);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#redraw);
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const running = this.jobs.find((job) => !job.end && !job.asking);
    if (!running || document.hidden) return;
    const untilNextSecondMs = 1000 - (running.elapsedMs % 1000);
    this.#timer = setTimeout(this.#redraw, untilNextSecondMs + MARGIN_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
    document.removeEventListener('visibilitychange', this.#redraw);
  }
}

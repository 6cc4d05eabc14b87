import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { describeJob } from '../../shared/protocol/job-words.ts';
import { isFailure, isOwnDoing, newlyEnded } from '../../shared/protocol/jobs.ts';
import type { View } from '../../shared/protocol/view.ts';
import { Component } from '../ui/component.ts';
import { announce } from './announcements.ts';
import { chime } from './chime.ts';
import { LiveText } from './live-text.ts';
import { NO_VOICE, speak } from './speech.ts';
import type { Said } from './window-state.ts';

/** Everything that is heard as the view changes: by a screen reader, in Ami's voice, or as a chime. */
@customElement('view-announcer')
export class ViewAnnouncer extends Component {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) message!: Said;
  #spoken = '';
  /** An object, so that the same words can be news twice. */
  #gameNews = { text: '' };
  #jobNews = '';
  readonly #line = new LiveText();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    this.#giveAmiVoice(before?.settings.amiSpeaks === false);
    if (!before) return;
    const text = announce(before, this.view);
    if (text) this.#gameNews = { text };
    this.#followJobs(before);
  }

  #followJobs(before: View): void {
    const { jobs, settings } = this.view;
    const ended = newlyEnded(before.jobs, jobs);
    if (ended.length === 0 && jobs.length >= before.jobs.length) return;
    this.#jobNews = ended.map((job) => `${job.label} ${describeJob(job)}`).join('. ');
    if (settings.chime && ended.some(({ end }) => end && !isOwnDoing(end)))
      chime(!ended.some(isFailure));
  }

  #giveAmiVoice(switchedOn: boolean): void {
    const { id, text, speaker } = this.message;
    const remarked = speaker && id !== this.#spoken;
    if (speaker) this.#spoken = id;
    if (!this.view.settings.amiSpeaks || !this.hasUpdated || !(switchedOn || remarked)) return;
    void speak(speaker ? text : 'Hello, I am Ami.').then((spoken) => {
      if (!spoken && switchedOn) this.say(NO_VOICE);
    });
  }

  protected override render(): TemplateResult {
    return html`<div class="unseen" aria-live="polite">
        ${this.#line.render(this.#gameNews, this.#gameNews.text)}
      </div>
      <div class="unseen" aria-live="polite">${this.#jobNews}</div>`;
  }
}

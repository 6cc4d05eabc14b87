import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { jobLabelAndState } from '../../shared/words/jobs.ts';
import { isFailure, newlyUnseen } from '../../shared/jobs/job.ts';
import type { View } from '../../shared/protocol/view.ts';
import { spoken } from '../../shared/words/spelling.ts';
import { t, translate } from '../../shared/words/translate.ts';
import { Component } from '../ui/component.ts';
import { announce } from './announcements.ts';
import { chime } from '../ui/chime.ts';
import { LiveText } from './live-text.ts';
import { speak } from './speech.ts';
import type { ShownMessage } from './window-state.ts';

/** Everything that is heard as the view changes: by a screen reader, in Ami's voice, or as a chime. */
@customElement('view-announcer')
export class ViewAnnouncer extends Component {
  @property({ attribute: false }) view!: View;
  @property({ attribute: false }) message: ShownMessage | undefined;
  /** Something that main wants a screen reader to hear. */
  @property({ attribute: false }) announcement: ShownMessage | undefined;

  readonly #liveText = new LiveText();
  #gameNews: Sentence | undefined;
  #jobNews: Sentence[] = [];
  /** The ID of Ami's last remark, so that she says each only once. */
  #lastRemark: string | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('view');
    this.#giveAmiVoice(before?.settings.amiSpeaks === false);
    if (before) {
      const isAmiSpeaking = Boolean(this.message?.speaker);
      this.#gameNews = announce(before.game, this.view.game, isAmiSpeaking) ?? this.#gameNews;
      this.#followJobs(before);
    }
    if (changed.has('announcement')) this.#gameNews = this.announcement?.sentence ?? this.#gameNews;
  }

  #followJobs(before: View): void {
    const { jobs, settings } = this.view;
    const news = newlyUnseen(before.jobs, jobs);
    // A job that leaves the list must leave this text too.
    const hasLostJob = jobs.length < before.jobs.length;
    if (news.length === 0 && !hasLostJob) return;
    this.#jobNews = news.map(jobLabelAndState);
    const isGood = !news.some((job) => job.asking || isFailure(job));
    if (settings.chime && news.length > 0) chime(isGood);
  }

  #giveAmiVoice(wasVoiceOff: boolean): void {
    const remark = this.message?.speaker ? this.message : undefined;
    const isNewRemark = remark !== undefined && remark.id !== this.#lastRemark;
    if (remark) this.#lastRemark = remark.id;
    if (!this.view.settings.amiSpeaks || !this.hasUpdated) return;
    // When her voice is switched on, she says something at once, to show whether it works.
    if (!wasVoiceOff && !isNewRemark) return;
    void speak(remark ? spoken(remark.sentence) : t('ami-hello')).then((wasSpoken) => {
      if (!wasSpoken && wasVoiceOff) this.say(sentence('ami-has-no-voice'));
    });
  }

  protected override render(): TemplateResult {
    const news = this.#gameNews;
    // Each piece of news is a new object, so it serves as its own ID.
    const line = news && { id: news, content: spoken(news) };
    return html`
      <div class="unseen" aria-live="polite">${this.#liveText.render(line)}</div>
      <div class="unseen" aria-live="polite">${this.#jobNews.map(translate).join('. ')}</div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'view-announcer': ViewAnnouncer;
  }
}

import { Notification } from 'electron';
import { describeJob } from '../../shared/words/jobs.ts';
import { usersText } from '../../shared/words/translate.ts';
import { isFailure, type Job } from '../../shared/jobs/job.ts';

/** Desktop notifications, for a result or a question that neither window can show. */
export class Notifier {
  /** By the job's ID. */
  readonly #shown = new Map<string, Notification>();
  readonly #onClick: (job: Job) => void;

  constructor(onClick: (job: Job) => void) {
    this.#onClick = onClick;
  }

  /** `onRefused` is called when the system shows nothing, as macOS does for an unsigned app. */
  notify(job: Job, onRefused: () => void): void {
    this.#shown.get(job.id)?.close();
    if (!Notification.isSupported()) {
      onRefused();
      return;
    }
    // The label goes in the title, because some desktops would read it as markup in the body.
    const notification = new Notification({
      title: usersText(job.label),
      body: describeJob(job),
      silent: true,
      // The player may have walked away from a long job.
      timeoutType: job.asking || (job.long && isFailure(job)) ? 'never' : 'default',
    });
    notification.on('click', () => this.#onClick(job));
    notification.on('failed', () => {
      this.#shown.delete(job.id);
      onRefused();
    });
    this.#shown.set(job.id, notification);
    notification.show();
  }

  /** A label can be private, so a notification stays only if its job is among these, and has ended or is unseen. */
  keepOnly(jobs: readonly Job[]): void {
    for (const [id, notification] of this.#shown) {
      if (jobs.some((job) => job.id === id && (job.end || job.isUnseen))) continue;
      notification.close();
      this.#shown.delete(id);
    }
  }
}

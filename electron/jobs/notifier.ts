import { Notification } from 'electron';
import { describeJob, type Job } from '../../shared/protocol/jobs.ts';

/** Desktop notifications, for results that arrive while the strip cannot be seen. */
export class Notifier {
  readonly #shown = new Map<string, Notification>();
  readonly #onClick: () => void;
  readonly #onRefused: () => void;

  /** `onRefused` is for systems that show none, as macOS for an unsigned app. */
  constructor(onClick: () => void, onRefused: () => void) {
    this.#onClick = onClick;
    this.#onRefused = onRefused;
  }

  notify(job: Job): void {
    if (!Notification.isSupported()) return this.#onRefused();
    // The label is the title because some desktops read a body as markup.
    const notification = new Notification({
      title: job.label,
      body: describeJob(job),
      silent: true,
    });
    notification.on('click', this.#onClick).on('failed', this.#onRefused).show();
    this.#shown.set(job.id, notification);
  }

  /** A command's text must not outlive its place on the strip. */
  keepOnly(jobs: readonly Job[]): void {
    for (const [id, notification] of this.#shown) {
      if (jobs.some((job) => job.id === id)) continue;
      notification.close();
      this.#shown.delete(id);
    }
  }
}

import { Notification } from 'electron';
import { describeJob, type Job } from '../../shared/jobs.ts';

/** Desktop notifications, for results that arrive while the strip cannot be seen. */
export class Notifier {
  readonly #shown = new Map<string, Notification>();
  readonly #onClick: () => void;

  constructor(onClick: () => void) {
    this.#onClick = onClick;
  }

  notify(job: Job): void {
    if (!Notification.isSupported()) return;
    // The label is the title because some desktops read a body as markup.
    const notification = new Notification({
      title: job.label,
      body: describeJob(job, Date.now()),
      silent: true,
    });
    notification.on('click', this.#onClick).show();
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

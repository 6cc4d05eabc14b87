import { Notification } from 'electron';
import { describeJob } from '../../shared/protocol/job-words.ts';
import type { Job } from '../../shared/protocol/jobs.ts';

/** Desktop notifications, for results that arrive while the strip cannot be seen. */
export class Notifier {
  /** By the job's ID. */
  readonly #shown = new Map<string, Notification>();
  readonly #onClick: () => void;
  readonly #onRefused: () => void;

  /** `onRefused` is called when the system shows none, as macOS does for an unsigned app. */
  constructor(onClick: () => void, onRefused: () => void) {
    this.#onClick = onClick;
    this.#onRefused = onRefused;
  }

  notify(job: Job): void {
    if (!Notification.isSupported()) {
      this.#onRefused();
      return;
    }
    // The label goes in the title, because some desktops would read it as markup in the body.
    const notification = new Notification({
      title: job.label,
      body: describeJob(job),
      silent: true,
    });
    notification.on('click', this.#onClick);
    notification.on('failed', this.#onRefused);
    notification.show();
    this.#shown.set(job.id, notification);
  }

  /** Closes every other job's notification. A command can be private, so no copy is left behind. */
  keepOnly(jobs: readonly Job[]): void {
    for (const [id, notification] of this.#shown) {
      if (jobs.some((job) => job.id === id)) continue;
      notification.close();
      this.#shown.delete(id);
    }
  }
}

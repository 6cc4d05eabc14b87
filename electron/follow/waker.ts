import { watch } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';

/** A loop of quick commands changes the terminal all the time, and each look costs the job some CPU. */
const SHORTEST_SLEEP_MS = 100;

/** Lets the follower sleep until something happens. */
export class Waker {
  #woken = new AbortController();

  wake(): void {
    this.#woken.abort();
  }

  wakeOnChangeIn(folder: string, namePrefix = ''): void {
    try {
      watch(folder, (_event, name) => {
        if (name?.startsWith(namePrefix) ?? true) this.wake();
      }).on('error', () => {});
    } catch {
      // The system has no more watchers to give. The next look still finds the change.
    }
  }

  /** Ends early if `wake` has been called since the last sleep. */
  async sleep(ms: number): Promise<void> {
    const { signal } = this.#woken;
    await Promise.all([delay(SHORTEST_SLEEP_MS), delay(ms, undefined, { signal }).catch(() => {})]);
    this.#woken = new AbortController();
  }
}

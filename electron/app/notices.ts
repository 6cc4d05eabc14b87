import type { Notice, View } from '../../shared/protocol/view.ts';

/** What main has to tell the player. */
export class Notices {
  readonly #onNews: () => void;
  readonly #troubles = new Set<string>();
  #notice: Notice | null = null;
  #announcement: Notice | null = null;
  #serial = 0;

  constructor(onNews: () => void) {
    this.#onNews = onNews;
  }

  view(): Pick<View, 'notice' | 'announcement'> {
    return { notice: this.#notice, announcement: this.#announcement };
  }

  /** A refusal or a confirmation. Trouble outranks it. */
  say(text: string | undefined): void {
    if (text && this.#troubles.size === 0) this.#notice = { id: ++this.#serial, text };
  }

  /** Trouble can arise at any time, not only in answer to the player. */
  readonly report = (trouble: string): void => {
    this.#notice = { id: ++this.#serial, text: [...this.#troubles.add(trouble)].join(' ') };
    queueMicrotask(this.#onNews);
  };

  readonly announce = (text: string): void => {
    this.#announcement = { id: ++this.#serial, text };
    queueMicrotask(this.#onNews);
  };

  /** The player has made another move, so whatever was said has been seen. */
  clear(): void {
    this.#notice = null;
    this.#troubles.clear();
  }
}

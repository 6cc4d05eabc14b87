import type { Answer } from '../../shared/play/answer.ts';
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

  /** Trouble outranks whatever an intent has to say. */
  tell({ notice: text, announcement, ...rest }: Answer): void {
    if (text && this.#troubles.size === 0) this.#notice = { ...rest, id: ++this.#serial, text };
    if (announcement) this.#announcement = { id: ++this.#serial, text: announcement };
    this.#onNews();
  }

  /** Trouble can arise at any time, not only in answer to the player. */
  readonly report = (trouble: string): void => {
    this.#notice = { id: ++this.#serial, text: [...this.#troubles.add(trouble)].join(' ') };
    this.refresh();
  };

  readonly refresh = (): void => queueMicrotask(this.#onNews);

  /** The player has made another move, so whatever was said has been seen. */
  clear(): void {
    this.#notice = null;
    this.#troubles.clear();
  }
}

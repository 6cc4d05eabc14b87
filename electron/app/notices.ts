import type { Sentence } from '../../shared/base/sentence.ts';
import { translate } from '../../shared/words/translate.ts';
import type { Answer } from '../../shared/play/answer.ts';
import type { Intent } from '../../shared/protocol/intent.ts';
import type { Notice, View } from '../../shared/protocol/view.ts';
import { RowError } from '../../shared/rules/game.ts';
import { describeCause } from '../system/causes.ts';

export function refusalOf(error: unknown): Answer {
  return {
    notice: translate(describeCause(error)),
    rows: error instanceof RowError ? [error.row] : undefined,
  };
}

/** What main has to tell the player. */
export class Notices {
  readonly #onNews: () => void;
  readonly #troubles = new Set<string>();
  #notice: Notice | null = null;
  #announcement: Notice | null = null;
  #serial = 0;
  /** The intent whose cost has just been named. */
  #cautioned: string | undefined;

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

  /** Names an intent's cost, unless this is the second press, which is to be acted on. */
  caution(intent: Intent, cost: string | undefined): Answer | undefined {
    const [key, before] = [JSON.stringify(intent), this.#cautioned];
    this.#cautioned = cost && key !== before ? key : undefined;
    return this.#cautioned ? { notice: cost } : undefined;
  }

  /** Trouble can arise at any time, not only in answer to the player. */
  readonly report = (words: Sentence | string): void => {
    const trouble = typeof words === 'string' ? words : translate(words);
    this.#notice = { id: ++this.#serial, text: [...this.#troubles.add(trouble)].join(' ') };
    this.refresh();
  };

  readonly refresh = (): void => queueMicrotask(this.#onNews);

  /** The player has made another move, so whatever was said has been seen. */
  clear(intent: Intent): void {
    if (JSON.stringify(intent) !== this.#cautioned) this.#cautioned = undefined;
    this.#notice = null;
    this.#troubles.clear();
  }
}

/** What the message area says in place of the game's own message. */
export class Notices {
  readonly #onTrouble: () => void;
  #notice: string | undefined;
  #troubles = new Set<string>();

  constructor(onTrouble: () => void) {
    this.#onTrouble = onTrouble;
  }

  /** Trouble outranks a refusal or a confirmation. */
  get text(): string | null {
    return [...this.#troubles].join(' ') || (this.#notice ?? null);
  }

  say(notice: string | undefined): void {
    this.#notice = notice;
  }

  /** Trouble can arise at any time, not only in answer to the player. */
  readonly report = (trouble: string): void => {
    this.#troubles.add(trouble);
    queueMicrotask(this.#onTrouble);
  };

  /** The player has made another move, so whatever was said has been seen. */
  clear(): void {
    this.#notice = undefined;
    this.#troubles.clear();
  }
}

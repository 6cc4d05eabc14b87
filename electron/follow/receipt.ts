// The files through which a shell's hook tells the follower how a line ended. watch.sh describes them.
import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Statuses } from '../../shared/shell-lines/status.ts';
import { namesIn } from '../store/copies.ts';

export interface Ending {
  /** Undefined if the shell could not tell. */
  readonly statuses: Statuses | undefined;
  /** The signal by which someone asked `sidemind run` to stop, such as INT. */
  readonly signal: string | undefined;
  readonly atMs: number;
}

/** What follows the receipt's name in the names of the files beside it. Statuses come after a dot. */
const SUFFIX = { endOfLine: '.', fg: '-fg', endOfFg: '-fg.' };

/** Times count from when the receipt was made, which is when the line began. */
export class Receipt {
  readonly path: string;
  readonly #madeAt: number;

  constructor(path: string) {
    this.path = path;
    const stats = statSync(path, { throwIfNoEntry: false });
    const ageMs = stats ? Date.now() - stats.mtimeMs : 0;
    this.#madeAt = performance.now() - Math.max(0, ageMs);
  }

  get ageMs(): number {
    return performance.now() - this.#madeAt;
  }

  /** False once the hook has taken the receipt back, as it does if it cannot give a status. */
  get exists(): boolean {
    return existsSync(this.path);
  }

  readEnd(): Ending | undefined {
    return this.#read(SUFFIX.endOfLine);
  }

  /** How the latest `fg` in this shell ended, whichever job it resumed. It is given only once. */
  takeEndOfFg(): Ending | undefined {
    const ending = this.#read(SUFFIX.endOfFg);
    if (ending) this.#remove(SUFFIX.endOfFg);
    return ending;
  }

  /** Whether an `fg` is under way in this shell. */
  get awaitsFg(): boolean {
    return existsSync(`${this.path}${SUFFIX.fg}`);
  }

  remove(): void {
    rmSync(this.path, { force: true });
    this.#remove(SUFFIX.endOfLine);
    this.#remove(SUFFIX.fg);
  }

  #read(suffix: string): Ending | undefined {
    const [file] = this.#filesWith(suffix);
    const writtenAt = file && statSync(file, { throwIfNoEntry: false })?.mtimeMs;
    if (!writtenAt) return undefined;
    // The file is empty. Its name ends in the line's status and then its last pipeline's, such as 0_1_0.
    const parts = file.slice(this.path.length + suffix.length).split('_');
    const [status, ...members] = parts.filter((part) => /^\d+$/.test(part)).map(Number);
    return {
      statuses: status === undefined ? undefined : { status, members },
      signal: parts.find((part) => /^[A-Z]+$/.test(part)),
      atMs: Math.max(0, this.ageMs - Math.max(0, Date.now() - writtenAt)),
    };
  }

  #remove(suffix: string): void {
    for (const file of this.#filesWith(suffix)) rmSync(file, { force: true });
  }

  #filesWith(suffix: string): string[] {
    const folder = dirname(this.path);
    return namesIn(folder)
      .filter((name) => name.startsWith(basename(this.path) + suffix))
      .map((name) => join(folder, name));
  }
}

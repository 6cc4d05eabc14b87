import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { type Format, NewerVersionError } from '../../shared/formats/versioned.ts';
import { describeCause } from '../system/causes.ts';
import { errorCode } from '../system/errors.ts';
import { readText, stampOf, writeText } from './text-file.ts';

const SAVE_DELAY_MS = 100;

/** Tells the player of trouble with a file. */
export type Report = (trouble: Sentence) => void;

/** What to do when another program, such as a sync tool, has changed the file. */
interface Merging<T> {
  /** `seen` is the file as we last read or wrote it. */
  merge(ours: T, theirs: T, seen: T | undefined): T;
  /** Hands the merged value to the file's owner. */
  adopt(merged: T): void;
}

/**
 * One value in one file, which is never overwritten unread. It never throws: trouble is reported,
 * and play goes on.
 */
export class StoredFile<T> {
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #report: Report;
  readonly #merging: Merging<T>;
  /** The file's stamp and value when we last read or wrote it. */
  #stamp = '';
  #seen: T | undefined;
  /** Why the file must be left as it is, if it must. */
  #whyLeftAlone: Sentence | undefined;
  /** Whether the last write failed. A run of failures is reported once. */
  #failing = false;
  #unsaved: T | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, format: Format<T>, report: Report, merging: Merging<T>) {
    this.#path = path;
    this.#format = format;
    this.#report = report;
    this.#merging = merging;
  }

  /** Undefined if there is no file, or none that we can use. */
  load(): T | undefined {
    this.#stamp = stampOf(this.#path);
    this.#whyLeftAlone = undefined;
    try {
      this.#seen = this.#format.parse(readText(this.#path));
      return this.#seen;
    } catch (error) {
      this.#handleUnreadable(error);
      return undefined;
    }
  }

  /** Our value, merged with the file if another program has changed that. */
  catchUp(ours: T): T {
    if (stampOf(this.#path) === this.#stamp) return ours;
    const seen = this.#seen;
    const theirs = this.load();
    if (theirs === undefined) return ours;
    const merged = this.#merging.merge(ours, theirs, seen);
    this.saveSoon(merged);
    this.#merging.adopt(merged);
    return merged;
  }

  saveNow(value: T): void {
    this.#unsaved = value;
    // The player should hear each time that something this important goes unsaved.
    this.#failing = false;
    this.flush();
    if (this.#whyLeftAlone) this.#report(this.#whyLeftAlone);
  }

  saveSoon(value: T): void {
    this.#unsaved = value;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** Writes whatever is waiting to be saved. */
  flush(): void {
    const value = this.#unsaved && this.catchUp(this.#unsaved);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (value && !this.#whyLeftAlone) this.#write(value);
  }

  #write(value: T): void {
    try {
      writeText(this.#path, this.#format.format(value));
    } catch (error) {
      if (!this.#failing)
        this.#report(sentence('store-cannot-save', { cause: describeCause(error) }));
      this.#failing = true;
      return;
    }
    this.#stamp = stampOf(this.#path);
    this.#seen = value;
    this.#unsaved = undefined;
    this.#failing = false;
  }

  #handleUnreadable(error: unknown): void {
    const file = basename(this.#path);
    const isMissing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    if (error instanceof NewerVersionError) {
      this.#leaveAlone(sentence('store-file-newer', { file }));
    } else if (error instanceof InputError) {
      this.#setAside();
    } else if (!isMissing) {
      this.#leaveAlone(sentence('store-file-unreadable', { file, cause: describeCause(error) }));
    }
  }

  #leaveAlone(reason: Sentence): void {
    this.#whyLeftAlone = reason;
    this.#report(reason);
  }

  #setAside(): void {
    const file = basename(this.#path);
    try {
      renameSync(this.#path, `${this.#path}.damaged-${Date.now()}`);
      this.#report(sentence('store-file-set-aside', { file }));
    } catch {
      this.#leaveAlone(sentence('store-file-stuck', { file }));
    }
  }
}

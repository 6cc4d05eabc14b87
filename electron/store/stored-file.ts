// Reads and saves one JSON file that a sync tool or an editor may change at any time.
import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { hashText } from '../../shared/base/text.ts';
import { type Format, NewerVersionError } from '../../shared/formats/versioned.ts';
import { describeCause } from '../system/causes.ts';
import { errorCode } from '../system/errors.ts';
import { readText, stampOf, writeText } from './text-file.ts';

const SAVE_DELAY_MS = 100;

/** Tells the player of trouble with a file. */
export type Report = (trouble: Sentence) => void;

/** What differs from one stored file to another. */
interface FileRules<T> {
  readonly format: Format<T>;
  /** For when another program has changed the file. `seen` is how we last read or wrote it. */
  merge(ours: T, theirs: T, seen: T | undefined): T;
  /** Hands the merged value to the file's owner. */
  adopt?(merged: T): void;
  /** Why the file as it was read must be kept under another name before it is replaced, if it must. */
  keepAs?(text: string, value: T): 'damaged' | 'version-1' | undefined;
  /** While this is false, the value is not written. */
  isWorthSaving?(value: T): boolean;
  /** Called after each attempt to save. */
  afterSaving?(value: T, isSaved: boolean): void;
  readonly hasManyWriters?: boolean;
}

/**
 * One value in one file, which is never overwritten unread. It never throws: trouble is reported,
 * and play goes on.
 */
export class StoredFile<T> {
  readonly #path: string;
  readonly #report: Report;
  readonly #rules: FileRules<T>;
  /** The file's stamp and value when we last read or wrote it. */
  #stamp = '';
  #seen: T | undefined;
  /** The text to keep before the next write replaces it. */
  #backup: { readonly path: string; readonly text: string } | undefined;
  /** Why the file must be left as it is, if it must. */
  #whyLeftAlone: Sentence | undefined;
  /** Whether the last write failed. A run of failures is reported once. */
  #failing = false;
  #unsaved: T | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, report: Report, rules: FileRules<T>) {
    this.#path = path;
    this.#report = report;
    this.#rules = rules;
  }

  /** Whether another program has changed the file since we last read or wrote it. */
  get hasChanged(): boolean {
    return stampOf(this.#path) !== this.#stamp;
  }

  /** Whether the file is there but could not be read, and so must stay as it is. */
  get isLeftAlone(): boolean {
    return this.#whyLeftAlone !== undefined;
  }

  /** Undefined if there is no file, or none that we can use. */
  load(): T | undefined {
    this.#stamp = stampOf(this.#path);
    this.#whyLeftAlone = undefined;
    try {
      const text = readText(this.#path);
      this.#seen = this.#rules.format.parse(text);
      const reason = this.#rules.keepAs?.(text, this.#seen);
      // The backup is named by a hash of the text, so a second attempt makes no second backup.
      const path = `${this.#path}.${reason}-${hashText(text).toString(36)}`;
      this.#backup = reason && { path, text };
      return this.#seen;
    } catch (error) {
      this.#handleUnreadable(error);
      return undefined;
    }
  }

  /** Our value, merged with the file if another program has changed that. */
  catchUp(ours: T): T {
    if (!this.hasChanged) return ours;
    const seen = this.#seen;
    const theirs = this.load();
    if (theirs === undefined) return ours;
    const merged = this.#rules.merge(ours, theirs, seen);
    this.saveSoon(merged);
    this.#rules.adopt?.(merged);
    return merged;
  }

  /** Returns whether it was saved. */
  saveNow(value: T): boolean {
    this.#unsaved = value;
    // The player should hear each time that something this important goes unsaved.
    this.#failing = false;
    this.flush();
    if (this.#whyLeftAlone) this.#report(this.#whyLeftAlone);
    return this.#unsaved === undefined;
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
    if (!value || this.#rules.isWorthSaving?.(value) === false) return;
    const isSaved = !this.#whyLeftAlone && this.#write(value);
    this.#rules.afterSaving?.(value, isSaved);
  }

  #write(value: T): boolean {
    try {
      if (this.#backup) writeText(this.#backup.path, this.#backup.text);
      this.#backup = undefined;
      writeText(this.#path, this.#rules.format.format(value), this.#rules);
    } catch (error) {
      const cause = describeCause(error);
      if (!this.#failing) this.#report(sentence('store-cannot-save', { cause }));
      this.#failing = true;
      return false;
    }
    this.#stamp = stampOf(this.#path);
    this.#seen = value;
    this.#unsaved = undefined;
    this.#failing = false;
    return true;
  }

  #handleUnreadable(error: unknown): void {
    const file = basename(this.#path);
    const isMissing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    if (error instanceof NewerVersionError) {
      this.#leaveAlone(sentence('store-file-newer', { file }));
    } else if (error instanceof InputError) {
      this.#setAside(describeCause(error));
    } else if (!isMissing) {
      this.#leaveAlone(sentence('store-file-unreadable', { file, cause: describeCause(error) }));
    }
  }

  #leaveAlone(reason: Sentence): void {
    this.#whyLeftAlone = reason;
    this.#report(reason);
  }

  #setAside(cause: Sentence): void {
    const file = basename(this.#path);
    try {
      renameSync(this.#path, `${this.#path}.damaged-${Date.now()}`);
      this.#report(sentence('store-file-set-aside', { file, cause }));
    } catch {
      this.#leaveAlone(sentence('store-file-stuck', { file }));
    }
  }
}

import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Format, NewerVersionError } from '../../shared/formats/formats.ts';
import { causeOf, errorCode } from '../system/errors.ts';
import { readText, stampOf, writeText } from './text-file.ts';

const SAVE_DELAY_MS = 100;

export type Report = (trouble: string) => void;

/** What to do when another program, such as a sync tool, has changed the file. */
interface Merging<T> {
  /** `seen` is the file as we last read or wrote it. */
  merge(ours: T, theirs: T, seen: T | undefined): T;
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
  #stamp = '';
  #seen: T | undefined;
  /** Why the file must be left as it is, if it must. */
  #notOurs: string | undefined;
  #failing = false;
  #unsaved: T | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, format: Format<T>, report: Report, merging: Merging<T>) {
    this.#path = path;
    this.#format = format;
    this.#report = report;
    this.#merging = merging;
  }

  load(): T | undefined {
    this.#stamp = stampOf(this.#path);
    this.#notOurs = undefined;
    try {
      return (this.#seen = this.#format.parse(readText(this.#path)));
    } catch (error) {
      if (error instanceof NewerVersionError) this.#leaveAlone('is from a newer Sidemind');
      else if (error instanceof InputError) this.#setAside();
      else if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) {
        this.#leaveAlone(`cannot be read (${causeOf(error)})`);
      }
      return undefined;
    }
  }

  /** Our value, merged with the file if that has changed behind our back. */
  catchUp(ours: T): T {
    const seen = this.#seen;
    const theirs = stampOf(this.#path) === this.#stamp ? undefined : this.load();
    if (theirs === undefined) return ours;
    const merged = this.#merging.merge(ours, theirs, seen);
    this.saveSoon(merged);
    this.#merging.adopt(merged);
    return merged;
  }

  saveNow(value: T): void {
    this.#unsaved = value;
    // Something that mattered this much is worth a fresh warning.
    this.#failing = false;
    this.flush();
    if (this.#notOurs) this.#report(this.#notOurs);
  }

  saveSoon(value: T): void {
    this.#unsaved = value;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  flush(): void {
    const value = this.#unsaved && this.catchUp(this.#unsaved);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!value || this.#notOurs) return;
    try {
      writeText(this.#path, this.#format.format(value));
      [this.#stamp, this.#seen, this.#unsaved] = [stampOf(this.#path), value, undefined];
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#report(`Cannot save: ${causeOf(error)}. You can keep playing.`);
      this.#failing = true;
    }
  }

  #leaveAlone(reason: string): void {
    this.#notOurs = `${basename(this.#path)} ${reason}, so nothing is saved to it.`;
    this.#report(this.#notOurs);
  }

  #setAside(): void {
    try {
      renameSync(this.#path, `${this.#path}.damaged-${Date.now()}`);
      this.#report(`${basename(this.#path)} was damaged, so it has been set aside.`);
    } catch {
      this.#leaveAlone('is damaged and cannot be moved');
    }
  }
}

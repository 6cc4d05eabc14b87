import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Format, NewerVersionError } from '../../shared/formats/formats.ts';
import { causeOf, errorCode } from '../system/errors.ts';
import { readText, writeText } from './text-file.ts';

const SAVE_DELAY_MS = 100;

export type Report = (trouble: string) => void;

/** One value in one file. It never throws: trouble is reported, and play goes on. */
export class StoredFile<T> {
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #report: Report;
  /** False once the file has turned out to be something that must not be overwritten. */
  #ours = true;
  #failing = false;
  #unsaved: { value: T } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, format: Format<T>, report: Report) {
    this.#path = path;
    this.#format = format;
    this.#report = report;
  }

  load(): T | undefined {
    try {
      return this.#format.parse(readText(this.#path));
    } catch (error) {
      if (error instanceof NewerVersionError) this.#leaveAlone('is from a newer Sidemind');
      else if (error instanceof InputError) this.#setAside();
      else if (!['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '')) {
        this.#leaveAlone(`cannot be read (${causeOf(error)})`);
      }
      return undefined;
    }
  }

  saveNow(value: T): void {
    this.#unsaved = { value };
    // Something that mattered this much is worth a fresh warning.
    this.#failing = false;
    this.flush();
  }

  saveSoon(value: T): void {
    this.#unsaved = { value };
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved || !this.#ours) return;
    try {
      writeText(this.#path, this.#format.format(this.#unsaved.value));
      this.#unsaved = undefined;
      this.#failing = false;
    } catch (error) {
      if (!this.#failing) this.#report(`Cannot save: ${causeOf(error)}. You can keep playing.`);
      this.#failing = true;
    }
  }

  #leaveAlone(reason: string): void {
    this.#ours = false;
    this.#report(`${basename(this.#path)} ${reason}, so nothing is saved to it.`);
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

// A journal is a file of records, one JSON line each, together with its conflict copies. Lines are
// only ever added. Games and puzzle results are both kept this way.
import { basename } from 'node:path';
import { Failure } from '../../shared/base/refusal.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { printable } from '../../shared/base/text.ts';
import { type Lines, parseLines } from '../../shared/formats/record-lines.ts';
import type { Format } from '../../shared/formats/versioned.ts';
import { addLeftOut, type LeftOut } from '../../shared/history/left-out.ts';
import {
  type Combine,
  type Identified,
  type Merged,
  RecordSet,
} from '../../shared/history/record-set.ts';
import { describeCause } from '../system/causes.ts';
import { copiesOf } from './copies.ts';
import { appendLines, readLines } from './line-file.ts';
import { stampOf } from './text-file.ts';

/** What the files held when they had this stamp. */
interface Reading<T extends Identified> {
  readonly stamp: string;
  readonly records: RecordSet<T>;
  readonly leftOut: Required<LeftOut>;
  /** The records that are only in a conflict copy. */
  readonly onlyInCopies: readonly T[];
}

/** What a merge would change. Nothing is written until `write` is called. */
export interface PlannedMerge<T> extends Merged<T> {
  write(): void;
}

const STARTS_JSON_OBJECT = /^\s*\{\s*"/;

function readCopy(path: string): string[] {
  try {
    return readLines(path);
  } catch (error) {
    const file = printable(basename(path), 80);
    throw new Failure(sentence('store-copy-unreadable', { file, cause: describeCause(error) }));
  }
}

export class Journal<T extends Identified> {
  readonly path: string;
  readonly #format: Format<T>;
  readonly #combine: Combine<T>;
  #lastReading: Reading<T> | undefined;

  constructor(path: string, format: Format<T>, combine: Combine<T>) {
    this.path = path;
    this.#format = format;
    this.#combine = combine;
  }

  /** Changes whenever one of the files does. It is empty while there is none. */
  stamp(): string {
    return this.#paths().map(stampOf).join(' ');
  }

  /** The record that counts for each ID. Those that are `waiting` to be added count too. */
  read(waiting: readonly T[] = []): Lines<T> {
    const { records, leftOut } = this.#reading();
    if (waiting.length === 0) return { records: records.values(), ...leftOut };
    const all = new RecordSet(this.#combine, [...records.values(), ...waiting]);
    return { records: all.values(), ...leftOut };
  }

  /** The records with these IDs. This is quick, as only the lines that hold one are parsed. */
  find(ids: readonly string[]): T[] {
    const lines = this.#paths()
      .flatMap(readLines)
      .filter((line) => ids.some((id) => line.includes(id)));
    return this.#parse(lines).records.filter(({ id }) => ids.includes(id));
  }

  /** Adds records without reading the file. Adding one twice does no harm to the figures. */
  append(records: readonly T[]): void {
    appendLines(this.path, this.#linesOf(records));
  }

  /** The records whose lines are not in the file. This is quick, as nothing is parsed. */
  unwritten(records: readonly T[]): T[] {
    const lines = new Set(readLines(this.path));
    return records.filter((record) => !lines.has(this.#format.format(record).trim()));
  }

  /** Plans to add each version of a record that the file lacks, and whatever only a conflict copy holds. */
  planMerge(records: readonly T[]): PlannedMerge<T> {
    const reading = this.#reading();
    // Merging changes the cached records before the file is written, and the write may fail.
    this.#lastReading = undefined;
    const merged = reading.records.merge(records);
    const lines = this.#linesOf([...reading.onlyInCopies, ...merged.fresh]);
    const write = (): void => {
      const isUntouched = this.stamp() === reading.stamp;
      appendLines(this.path, lines);
      if (isUntouched) this.#lastReading = { ...reading, stamp: this.stamp(), onlyInCopies: [] };
    };
    return { ...merged, write };
  }

  /** Adds to the file whatever only a conflict copy holds, since sync tools and people delete those copies. */
  takeInCopies(): void {
    if (this.#reading().onlyInCopies.length === 0) return;
    try {
      this.planMerge([]).write();
    } catch {
      // The records count where they are, and the next reading tries again.
    }
  }

  #linesOf(records: readonly T[]): Buffer {
    return Buffer.from(records.map((record) => this.#format.format(record)).join(''));
  }

  #paths(): string[] {
    return [this.path, ...copiesOf(this.path)];
  }

  #parse(lines: readonly string[]): Lines<T> {
    return parseLines(lines, (line) => this.#format.parse(line));
  }

  /** The files are parsed again only if one has changed. */
  #reading(): Reading<T> {
    const stamp = this.stamp();
    if (this.#lastReading?.stamp === stamp) return this.#lastReading;
    const ownLines = readLines(this.path);
    const own = this.#parse(ownLines);
    const records = new RecordSet(this.#combine, own.records);
    const copied = this.#parse(this.#linesOnlyInCopies(ownLines));
    const onlyInCopies = copied.records.filter((record) => records.add(record));
    this.#lastReading = { stamp, records, leftOut: addLeftOut(own, copied), onlyInCopies };
    return this.#lastReading;
  }

  #linesOnlyInCopies(ownLines: readonly string[]): string[] {
    const lines = new Set(
      copiesOf(this.path)
        .map(readCopy)
        // A file of some other sort may have such a name too, as a compressed backup does.
        .filter((copy) => copy.some((line) => STARTS_JSON_OBJECT.test(line)))
        .flat(),
    );
    if (lines.size > 0) for (const line of ownLines) lines.delete(line);
    return [...lines];
  }
}

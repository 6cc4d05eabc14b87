// A journal is a file of records, one JSON line each. Lines are only ever added, so a bad one costs
// only itself. Games and puzzle results are both kept this way.
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { canonicalJson, type Fields, UnknownRecordError } from '../../shared/base/unknown-data.ts';
import { type Format, formatVersioned, NewerVersionError } from '../../shared/formats/versioned.ts';
import type { LeftOut } from '../../shared/history/left-out.ts';
import { byContent, RecordSet, type SetRules } from '../../shared/history/record-set.ts';
import { appendLines, readLines } from './line-file.ts';
import { stampOf } from './text-file.ts';

interface Contents<T> extends Required<LeftOut> {
  /** The record that counts for each ID. */
  readonly records: T[];
  /** Sound records that only a later release understands. */
  readonly unknown: Fields[];
}

export interface MergeCounts {
  /** Records whose ID is new. */
  readonly added: number;
  /** Records that were here, and that a new copy has changed. */
  readonly updated: number;
}

/** What the file held when it had this stamp. */
interface Reading<T> {
  readonly stamp: string;
  readonly known: RecordSet<T>;
  readonly unknown: RecordSet<Fields>;
  readonly unreadable: number;
}

export class Journal<T> {
  readonly path: string;
  readonly #format: Format<T>;
  readonly #rules: SetRules<T>;
  #lastReading: Reading<T> | undefined;

  constructor(path: string, format: Format<T>, rules: SetRules<T>) {
    this.path = path;
    this.#format = format;
    this.#rules = rules;
  }

  /** Changes whenever the file does. It is empty while there is no file. */
  stamp(): string {
    return stampOf(this.path);
  }

  read(): Contents<T> {
    const reading = this.#reading();
    const unknown = reading.unknown.values();
    return {
      records: reading.known.values(),
      unknown,
      skipped: reading.unreadable + unknown.length,
      newer: unknown.length,
    };
  }

  /** Adds records without reading the file. Adding one twice does no harm to the figures. */
  append(records: readonly T[]): void {
    this.#appendLines(records.map((record) => this.#format.format(record)));
  }

  /** The records whose lines are not in the file. This is quick, as nothing is parsed. */
  unwritten(records: readonly T[]): T[] {
    const lines = new Set(readLines(this.path));
    return records.filter((record) => !lines.has(this.#format.format(record).trim()));
  }

  /** Adds every copy that the file lacks. */
  merge(records: readonly T[], unknownRecords: readonly Fields[] = []): MergeCounts {
    if (records.length + unknownRecords.length === 0) return { added: 0, updated: 0 };
    const reading = this.#reading();
    const { known, unknown } = reading;
    // The sets are about to run ahead of the file, and the write may fail.
    this.#lastReading = undefined;

    const ids = records.map((record) => this.#rules.idOf(record));
    const before = new Map(ids.map((id) => [id, known.get(id)]));
    const lines: string[] = [];
    for (const record of records) {
      if (known.add(record)) lines.push(this.#format.format(record));
    }
    for (const record of unknownRecords) {
      if (unknown.add(record)) lines.push(formatVersioned(record));
    }
    const isUntouched = this.stamp() === reading.stamp;
    this.#appendLines(lines);
    if (isUntouched) this.#lastReading = { ...reading, stamp: this.stamp() };
    return countChanges(before, known);
  }

  /** The file is parsed again only if it has changed. */
  #reading(): Reading<T> {
    const stamp = this.stamp();
    if (this.#lastReading?.stamp === stamp) return this.#lastReading;
    const known = new RecordSet(this.#rules);
    const unknown = new RecordSet(byContent<Fields>());
    let unreadable = 0;
    for (const line of readLines(this.path)) {
      const result = attempt(() => this.#format.parse(line));
      if (result instanceof UnknownRecordError) unknown.add(result.record);
      else if (result instanceof InputError) unreadable++;
      else known.add(result);
    }
    this.#lastReading = { stamp, known, unknown, unreadable };
    return this.#lastReading;
  }

  /** A file whose last line has a newer format belongs to that release now. */
  #appendLines(lines: readonly string[]): void {
    appendLines(this.path, lines, (lastLine) => {
      const last = attempt(() => this.#format.parse(lastLine));
      if (last instanceof NewerVersionError) throw last;
    });
  }
}

function countChanges<T>(before: Map<string, T | undefined>, now: RecordSet<T>): MergeCounts {
  let added = 0;
  let updated = 0;
  for (const [id, oldRecord] of before) {
    const record = now.get(id);
    if (oldRecord === undefined) added++;
    else if (record !== oldRecord && canonicalJson(record) !== canonicalJson(oldRecord)) updated++;
  }
  return { added, updated };
}

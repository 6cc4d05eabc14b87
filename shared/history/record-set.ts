// The history is a set: no figure depends on the order in which records arrive, or on repeats.
import { isEqual } from 'es-toolkit';

/** Makes one record of one or more copies that have the same ID. */
export type Combine<T> = (copies: readonly T[]) => T;

export interface Identified {
  readonly id: string;
}

/**
 * Every different copy of a record is kept. One that changes nothing today can matter later: giving
 * up makes a win that turns up afterwards an assisted one.
 */
export class RecordSet<T extends Identified> {
  readonly #combine: Combine<T>;
  readonly #copies = new Map<string, T[]>();
  /**
   * The text of each record whose ID has come more than once, which most IDs never do. Our readers put
   * a record's fields in one order, so equal records give equal text.
   */
  readonly #texts = new Set<string>();

  constructor(combine: Combine<T>, records: Iterable<T> = []) {
    this.#combine = combine;
    for (const record of records) this.add(record);
  }

  /** Returns false if this very copy is here already. */
  add(record: T): boolean {
    const copies = this.#copies.get(record.id);
    if (!copies) {
      this.#copies.set(record.id, [record]);
      return true;
    }
    if (copies.length === 1) this.#texts.add(JSON.stringify(copies[0]));
    const text = JSON.stringify(record);
    if (this.#texts.has(text)) return false;
    this.#texts.add(text);
    copies.push(record);
    return true;
  }

  /** The record that counts for an ID. */
  get(id: string): T | undefined {
    const copies = this.#copies.get(id);
    return copies && this.#recordOf(copies);
  }

  /** The record that counts for each ID. */
  values(): T[] {
    return Array.from(this.#copies.values(), (copies) => this.#recordOf(copies));
  }

  /** Adds the records, and says which were new to the set and what that changed. */
  merge(records: readonly T[]): Merged<T> {
    const before = new Map<string, T | undefined>();
    for (const { id } of records) {
      if (!before.has(id)) before.set(id, this.get(id));
    }
    const fresh = records.filter((record) => this.add(record));
    let added = 0;
    let updated = 0;
    for (const [id, old] of before) {
      if (!old) added++;
      else if (!isEqual(old, this.get(id))) updated++;
    }
    return { fresh, added, updated };
  }

  #recordOf(copies: readonly T[]): T {
    return copies.length === 1 ? copies[0]! : this.#combine(copies);
  }
}

export interface Merged<T> {
  /** The copies that the set lacked. */
  readonly fresh: readonly T[];
  /** How many IDs are new. */
  readonly added: number;
  /** How many records were here, and have been changed by a new copy. */
  readonly updated: number;
}

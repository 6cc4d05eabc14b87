// The history is a set: no figure depends on the order in which records arrive, or on repeats.
import { canonicalJson } from '../base/unknown-data.ts';

/** How to tell that two records are copies of one, and what to make of them. */
export interface SetRules<T> {
  idOf(record: T): string;
  combine(copies: readonly T[]): T;
}

/** For records that we do not understand: only equal ones are copies. */
export function byContent<T>(): SetRules<T> {
  return { idOf: canonicalJson, combine: (copies) => copies[0]! };
}

/**
 * Every different copy of a record is kept. One that changes nothing today can matter later: giving
 * up makes a win that turns up afterwards an assisted one.
 */
export class RecordSet<T> {
  readonly #rules: SetRules<T>;
  readonly #copies = new Map<string, T[]>();

  constructor(rules: SetRules<T>) {
    this.#rules = rules;
  }

  /** Returns false if this very copy is here already. */
  add(record: T): boolean {
    const id = this.#rules.idOf(record);
    const copies = this.#copies.get(id);
    if (!copies) {
      this.#copies.set(id, [record]);
      return true;
    }
    const text = canonicalJson(record);
    if (copies.some((copy) => canonicalJson(copy) === text)) return false;
    copies.push(record);
    return true;
  }

  /** The record that counts for an ID. */
  get(id: string): T | undefined {
    const copies = this.#copies.get(id);
    return copies && this.#combine(copies);
  }

  /** The record that counts for each ID. */
  values(): T[] {
    return Array.from(this.#copies.values(), (copies) => this.#combine(copies));
  }

  #combine(copies: readonly T[]): T {
    return copies.length === 1 ? copies[0]! : this.#rules.combine(copies);
  }
}

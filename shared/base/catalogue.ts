// Turns sentences into text.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { ENGLISH } from '../locales/generated/english.ts';
import type { Argument, List, Sentence } from './sentence.ts';

/**
 * A whole number below a thousand, which needs no formatting. The first use of `Intl` takes about
 * 12 ms, and this keeps it out of the first screen.
 */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

function isSmall(value: string | number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 1000;
}

/** The messages of one language. */
class Catalogue {
  readonly #locale: string;
  readonly #bundle: FluentBundle;
  /** The messages that have not been needed yet. Parsing them all would delay the first screen. */
  readonly #unparsed = new Map<string, string>();

  constructor(locale: string, source: string) {
    this.#locale = locale;
    // Isolation would put invisible marks around each argument, even in text that is copied.
    this.#bundle = new FluentBundle(locale, { useIsolating: false });
    // In a Fluent file, only the first line of a message starts with a letter.
    for (const message of source.split(/\n(?=[a-z])/)) {
      this.#unparsed.set(message.slice(0, message.indexOf(' ')), message);
    }
  }

  format({ id, args = {} }: Sentence): string {
    this.#parse(id);
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
    const values: Record<string, FluentVariable> = {};
    for (const [name, argument] of Object.entries(args)) {
      const value = this.#valueOf(argument);
      values[name] = isSmall(value) ? new SmallNumber(value) : value;
    }
    return this.#bundle.formatPattern(pattern, values);
  }

  #parse(id: string): void {
    const source = this.#unparsed.get(id);
    if (source === undefined) return;
    this.#bundle.addResource(new FluentResource(source));
    this.#unparsed.delete(id);
  }

  /** Fluent takes only strings and numbers, so sentences and lists are formatted first. */
  #valueOf(argument: Argument): string | number {
    if (typeof argument !== 'object') return argument;
    return 'items' in argument ? this.#join(argument) : this.format(argument);
  }

  #join({ items, joinedBy }: List): string {
    const texts = items.map((item) => String(this.#valueOf(item)));
    if (joinedBy === 'comma') return texts.join(', ');
    if (joinedBy === 'space') return texts.join(' ');
    const type = joinedBy === 'and' ? 'conjunction' : 'disjunction';
    return new Intl.ListFormat(this.#locale, { type }).format(texts);
  }
}

// It is made on first use, so a command that refuses nothing does not pay for it.
let english: Catalogue | undefined;

/** For the command, files and errors, which are in English whatever the window speaks. */
export function inEnglish(sentence: Sentence): string {
  english ??= new Catalogue('en-GB', ENGLISH);
  return english.format(sentence);
}

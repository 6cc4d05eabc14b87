// Turns sentences into text.
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { ENGLISH } from '../locales/generated/english.ts';
import type { Argument, List, Sentence } from './sentence.ts';

/** The messages of one language. */
class Catalogue {
  readonly #locale: string;
  readonly #bundle: FluentBundle;

  constructor(locale: string, source: string) {
    this.#locale = locale;
    // Isolation would put invisible marks around each argument, even in text that is copied.
    this.#bundle = new FluentBundle(locale, { useIsolating: false });
    this.#bundle.addResource(new FluentResource(source));
  }

  format({ id, args = {} }: Sentence): string {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) throw new Error(`The catalogue has no message ${id}.`);
    const values: Record<string, string | number> = {};
    for (const [name, argument] of Object.entries(args)) values[name] = this.#valueOf(argument);
    return this.#bundle.formatPattern(pattern, values);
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

// It is parsed on first use, so a command that refuses nothing does not pay for it.
let english: Catalogue | undefined;

/** For the command, files and errors, which are in English whatever the window speaks. */
export function inEnglish(sentence: Sentence): string {
  english ??= new Catalogue('en-GB', ENGLISH);
  return english.format(sentence);
}

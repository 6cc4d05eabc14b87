// Turns sentences into text.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { ENGLISH } from '../locales/generated/english.ts';
import { isRightToLeft, type Translation } from './languages.ts';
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

/** `Intl` has no list that is only commas. */
const COMMAS: Record<string, string> = { Arab: '، ', Jpan: '、', Hans: '、', Hant: '、' };

/** The messages and terms that a message refers to. */
const REFERENCES = /(?<=\{\s*)-?[a-z][\w-]*/g;

/** The messages of one language. */
export class Catalogue {
  readonly #locale: string;
  readonly #comma: string;
  readonly #fallback: ((sentence: Sentence) => string) | undefined;
  readonly #bundle: FluentBundle;
  /** The messages that have not been needed yet. Parsing them all would delay the first screen. */
  readonly #unparsed = new Map<string, string>();

  /** A translation, with English for whatever it lacks. */
  static of(translation: Translation): Catalogue {
    return new Catalogue(translation, inEnglish);
  }

  constructor(translation: Translation, fallback?: (sentence: Sentence) => string) {
    const { tag, script, source } = translation;
    // Numbers use the same digits as the pegs, in every language.
    this.#locale = `${tag}-u-nu-latn`;
    this.#comma = COMMAS[script] ?? ', ';
    this.#fallback = fallback;
    // Isolation puts invisible marks around each argument, so it is only for text that needs it.
    this.#bundle = new FluentBundle(this.#locale, { useIsolating: isRightToLeft(translation) });
    // In a Fluent file, only the first line of a message or term starts with a letter or a dash.
    for (const message of source.split(/\n(?=-?[a-z])/i)) {
      this.#unparsed.set(message.slice(0, message.indexOf(' ')), message);
    }
  }

  format(sentence: Sentence): string {
    try {
      return this.#formatOwn(sentence);
    } catch (error) {
      if (!this.#fallback) throw error;
      return this.#fallback(sentence);
    }
  }

  #formatOwn({ id, args = {} }: Sentence): string {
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
    for (const reference of source.match(REFERENCES) ?? []) this.#parse(reference);
  }

  /** Fluent takes only strings and numbers, so sentences and lists are formatted first. */
  #valueOf(argument: Argument): string | number {
    if (typeof argument !== 'object') return argument;
    return 'items' in argument ? this.#join(argument) : this.format(argument);
  }

  #join({ items, joinedBy }: List): string {
    const texts = items.map((item) => String(this.#valueOf(item)));
    if (joinedBy === 'comma') return texts.join(this.#comma);
    if (joinedBy === 'space') return texts.join(' ');
    const type = joinedBy === 'and' ? 'conjunction' : 'disjunction';
    return new Intl.ListFormat(this.#locale, { type }).format(texts);
  }
}

// It is made on first use, so a command that refuses nothing does not pay for it.
let english: Catalogue | undefined;

/** For the command, files and errors, which are in English whatever the window speaks. */
export function inEnglish(sentence: Sentence): string {
  english ??= new Catalogue({ tag: 'en-GB', name: 'English', script: 'Latn', source: ENGLISH });
  return english.format(sentence);
}

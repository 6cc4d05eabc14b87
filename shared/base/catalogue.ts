// Turns sentences into text.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { ENGLISH } from '../locales/generated/english.ts';
import { ENGLISH_LANGUAGE, isRightToLeft, type Translation } from './languages.ts';
import type { Argument, List, Moment, Sentence } from './sentence.ts';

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

/** The comma of each script that has its own. `Intl` has no list that is only commas. */
const COMMAS: Record<string, string> = { Arab: '، ', Jpan: '、', Hans: '、', Hant: '、' };

/** The full stops of Chinese and Japanese have their space built in. */
const SPACE_AFTER_WIDE_STOP = /(?<=[。！？]) /g;

const MOMENT_STYLES: Record<Moment['part'], Intl.DateTimeFormatOptions> = {
  date: { dateStyle: 'short' },
  day: { day: '2-digit', month: '2-digit' },
  time: { timeStyle: 'short' },
};

const RIGHT_TO_LEFT_MARK = '\u200f';

/** Keeps a text's own direction from affecting the text around it. */
function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

/** The messages and terms that a message refers to. */
const REFERENCES = /(?<=\{\s*)-?[a-z][\w-]*/g;

/** The messages of one language. */
export class Catalogue {
  readonly #locale: string;
  readonly #comma: string;
  readonly #isRightToLeft: boolean;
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
    this.#isRightToLeft = isRightToLeft(translation);
    this.#fallback = fallback;
    // Isolation puts invisible marks around each argument, so it is only for text that needs it.
    this.#bundle = new FluentBundle(this.#locale, { useIsolating: this.#isRightToLeft });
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
    if ('iso' in argument) return this.#formatMoment(argument);
    return 'items' in argument ? this.#formatList(argument) : this.format(argument);
  }

  #formatMoment({ part, iso }: Moment): string {
    // English is read in many countries, which order a date's numbers differently.
    if (this.#locale.startsWith('en-')) return iso;
    const moment = new Date(part === 'time' ? `2000-01-01T${iso}Z` : iso);
    return moment.toLocaleString(this.#locale, { ...MOMENT_STYLES[part], timeZone: 'UTC' });
  }

  #formatList({ items, joinedBy }: List): string {
    const texts = items.map((item) => String(this.#valueOf(item)));
    if (joinedBy === 'space') return texts.join(' ').replace(SPACE_AFTER_WIDE_STOP, '');
    if (!this.#isRightToLeft) return this.#join(texts, joinedBy);
    // Left alone, a list of letters would run the opposite way to the list of their positions.
    return RIGHT_TO_LEFT_MARK + this.#join(texts.map(isolate), joinedBy);
  }

  #join(texts: readonly string[], joinedBy: 'and' | 'or' | 'comma'): string {
    // The first screen has only empty lists, and need not wait for `Intl` to start.
    if (joinedBy === 'comma' || texts.length < 2) return texts.join(this.#comma);
    const type = joinedBy === 'and' ? 'conjunction' : 'disjunction';
    return new Intl.ListFormat(this.#locale, { type }).format(texts);
  }
}

// It is made on first use, so a command that refuses nothing does not pay for it.
let english: Catalogue | undefined;

/** For the command, files and errors, which are in English whatever the window speaks. */
export function inEnglish(sentence: Sentence): string {
  english ??= new Catalogue({ ...ENGLISH_LANGUAGE, tag: 'en-GB', source: ENGLISH });
  return english.format(sentence);
}

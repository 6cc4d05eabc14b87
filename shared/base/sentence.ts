// A sentence as data: the ID of a message in shared/locales/en.ftl, and its arguments.
// It can cross a process, and it becomes text only where it is shown.
import type { Messages } from '../locales/generated/english.ts';

/** Items that are joined as the language joins them: "A, B and C". */
export interface List {
  readonly items: readonly Argument[];
  readonly joinedBy: 'and' | 'or' | 'comma' | 'space';
}

/** A date such as 2027-01-04, or a time of day such as 09:30, for the language to write in its way. */
export interface Moment {
  readonly part: 'date' | 'day' | 'time';
  readonly iso: string;
}

export type Argument = string | number | Sentence | List | Moment;

export type SentenceId = keyof Messages<Argument>;
export type ArgumentsOf<Id extends SentenceId> = Messages<Argument>[Id];

/** The IDs of the messages that take no arguments, such as labels. */
export type LabelId = {
  [Id in SentenceId]: ArgumentsOf<Id> extends [] ? Id : never;
}[SentenceId];

export interface Sentence {
  readonly id: SentenceId;
  readonly args?: Readonly<Record<string, Argument>>;
}

export function sentence<Id extends SentenceId>(id: Id, ...given: ArgumentsOf<Id>): Sentence {
  const [args] = given as [Sentence['args']?];
  return args ? { id, args } : { id };
}

export function list(items: readonly Argument[], joinedBy: List['joinedBy']): List {
  return { items, joinedBy };
}

export function calendarDate(iso: string): Sentence {
  return sentence('verbatim', { text: { part: 'date', iso } });
}

/** A date for a tight place. A language that writes it as numbers leaves out the year. */
export function dayAndMonth(iso: string): Sentence {
  return sentence('verbatim', { text: { part: 'day', iso } });
}

export function timeOfDay(iso: string): Sentence {
  return sentence('verbatim', { text: { part: 'time', iso } });
}

/** Text that has no message in the catalogue, such as another program's error. */
export function verbatim(text: string): Sentence {
  return sentence('verbatim', { text });
}

/** Whole sentences, one after another. */
export function paragraph(sentences: readonly Sentence[]): Sentence {
  return sentence('verbatim', { text: list(sentences, 'space') });
}

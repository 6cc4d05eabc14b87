// Keeps users' text, such as a path or a command, in the order in which a terminal shows it.
import type { Argument, Sentence } from '../base/sentence.ts';

/** The arguments that hold users' text. A translation keeps these names. */
const USERS_ARGUMENTS = [
  'file',
  'folder',
  'label',
  'rule',
  'program',
  'remedy',
  'field',
  'outcome',
];
/** Every text argument of these messages is a piece of the user's own file. */
const QUOTING_MESSAGES = ['setting-unknown', 'setting-wrong-value'];

/** The blocks of Hebrew, Arabic and the other scripts that are read from the right. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const LEFT_TO_RIGHT_MARK = '\u200e';
const START_LEFT_TO_RIGHT_ISOLATE = '\u2066';
const END_ISOLATE = '\u2069';

/**
 * Makes a text run from the left, and stand apart from what is around it. That takes invisible
 * marks, so it is left alone where nothing is read from the right.
 */
export function isolated(text: string, isAmidRightToLeft: boolean): string {
  const hasRightToLeft = RIGHT_TO_LEFT.test(text);
  if (!text || !(isAmidRightToLeft || hasRightToLeft)) return text;
  // Two Arabic folders in a row would otherwise change places.
  const parts = hasRightToLeft ? text.replace(/[/\\]/g, `$&${LEFT_TO_RIGHT_MARK}`) : text;
  return `${START_LEFT_TO_RIGHT_ISOLATE}${parts}${END_ISOLATE}`;
}

/** The same sentence, with the users' text in it isolated, however deep that lies. */
export function withTextIsolated(words: Sentence, isAmidRightToLeft: boolean): Sentence {
  const { id, args } = words;
  if (!args) return words;

  const isolate = (argument: Argument, name: string): Argument => {
    if (typeof argument === 'number') return argument;
    if (typeof argument === 'string') {
      // The system's own errors are in English, and may end with a path.
      const isError = id === 'verbatim' && isAmidRightToLeft && /[a-z]/i.test(argument);
      const isUsers = USERS_ARGUMENTS.includes(name) || QUOTING_MESSAGES.includes(id);
      return isError || isUsers ? isolated(argument, isAmidRightToLeft) : argument;
    }
    if ('id' in argument) return withTextIsolated(argument, isAmidRightToLeft);
    if ('iso' in argument) return argument;
    return { ...argument, items: argument.items.map((item) => isolate(item, name)) };
  };
  const entries = Object.entries(args).map(([name, each]) => [name, isolate(each, name)] as const);
  return { id, args: Object.fromEntries(entries) };
}

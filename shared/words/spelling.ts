// A screen reader pronounces AEE as a word, and 3477 as a number, so codes are spelled out for it.
import { type Argument, list, type Sentence } from '../base/sentence.ts';
import { translate } from './translate.ts';

/** The arguments that hold codes. A translation keeps these names, whatever its words are. */
const CODE_ARGUMENTS = ['code', 'codes', 'guess', 'best', 'old'];

/** One code, or several with spaces or dots between them. */
const CODES = /^[A-Z\d]+( (· )?[A-Z\d]+)*$/;

function spellArgument(argument: Argument, isCode: boolean): Argument {
  if (typeof argument === 'number') return argument;
  if (typeof argument === 'string') {
    if (!isCode || !CODES.test(argument)) return argument;
    const codes = argument.split(/[ ·]+/).map((code) => list([...code], 'space'));
    return list(codes, 'comma');
  }
  if ('id' in argument) return spellSentence(argument);
  if ('iso' in argument) return argument;
  return { ...argument, items: argument.items.map((item) => spellArgument(item, isCode)) };
}

function spellSentence({ id, args = {} }: Sentence): Sentence {
  const spelled: Record<string, Argument> = {};
  for (const [name, argument] of Object.entries(args)) {
    spelled[name] = spellArgument(argument, CODE_ARGUMENTS.includes(name));
  }
  return { id, args: spelled };
}

/** A sentence in the window's language, as a screen reader should say it. */
export function spoken(words: Sentence): string {
  return translate(spellSentence(words));
}

// Compares a translation with en.ftl.
import { FluentBundle, FluentResource } from '@fluent/bundle';
import {
  FunctionReference,
  Identifier,
  Junk,
  Message,
  type MessageReference,
  parse,
  type SelectExpression,
  Term,
  type TermReference,
  VariableReference,
  Visitor,
} from '@fluent/syntax';
import { MENU_IDS } from '../shared/protocol/controls.ts';
import { PLURAL_FORMS } from './catalogue.ts';

/** A comment on a message that needs no plural forms, such as "Tries: 3". */
const ANY_NUMBER = 'Right for any number.';

interface Choice {
  readonly argument: string;
  /** The keys that are words. A number such as [0] is always allowed. */
  readonly keys: string[];
}

const isPlural = ({ keys }: Choice): boolean => keys.every((key) => PLURAL_FORMS.includes(key));

/** What one message is made of. */
class Parts extends Visitor {
  readonly used = new Set<string>();
  /** The arguments whose value appears in the text. The others only choose a variant. */
  readonly shown = new Set<string>();
  readonly choices: Choice[] = [];
  readonly references: string[] = [];
  readonly functions: string[] = [];
  readonly suitsAnyNumber: boolean;

  constructor(message: Message) {
    super();
    this.suitsAnyNumber = message.comment?.content.includes(ANY_NUMBER) ?? false;
    this.visit(message);
  }

  override visitVariableReference({ id }: VariableReference): void {
    this.used.add(id.name);
    this.shown.add(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.references.push(id.name);
  }

  override visitTermReference({ id }: TermReference): void {
    this.references.push(`-${id.name}`);
  }

  override visitFunctionReference(call: FunctionReference): void {
    this.functions.push(call.id.name);
    this.genericVisit(call);
  }

  override visitSelectExpression({ selector, variants }: SelectExpression): void {
    const value =
      selector instanceof FunctionReference ? selector.arguments.positional[0] : selector;
    if (value instanceof VariableReference) {
      const keys = variants.flatMap(({ key }) => (key instanceof Identifier ? key.name : []));
      this.used.add(value.id.name);
      this.choices.push({ argument: value.id.name, keys });
    }
    for (const variant of variants) this.visit(variant);
  }
}

function read(source: string): { messages: Map<string, Parts>; ids: string[]; faults: string[] } {
  const messages = new Map<string, Parts>();
  const ids: string[] = [];
  const faults: string[] = [];
  for (const entry of parse(source, {}).body) {
    if (entry instanceof Junk) {
      faults.push(`Malformed (${entry.annotations[0]?.message}): ${entry.content.trim()}`);
    } else if (entry instanceof Term) {
      ids.push(`-${entry.id.name}`);
    } else if (entry instanceof Message) {
      const id = entry.id.name;
      if (messages.has(id)) faults.push(`${id}: is there twice`);
      if (entry.attributes.length > 0) faults.push(`${id}: has a line that starts with a dot`);
      messages.set(id, new Parts(entry));
      ids.push(id);
    }
  }
  return { messages, ids, faults };
}

/** The forms that counts need. French has one more for millions, which `other` can stand for. */
function pluralFormsOf(tag: string): string[] {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
}

function choiceFaults(choice: Choice, english: Parts, forms: string[]): string[] {
  const { argument, keys } = choice;
  const originals = english.choices.filter((other) => other.argument === argument);
  const named = originals.filter((other) => !isPlural(other)).flatMap((other) => other.keys);
  if (named.length === 0 && !isPlural(choice)) {
    return [`$${argument} is never one of [${keys.join('] [')}]`];
  }
  if (named.length > 0) {
    const isSame = (other: Choice): boolean =>
      other.keys.toSorted().join() === keys.toSorted().join();
    if (originals.some(isSame)) return [];
    return [`$${argument} must have the keys [${[...new Set(named)].join('] [')}]`];
  }
  // A choice between exact numbers and the rest needs no plural forms, unless English has them.
  const hasForms = (other: Choice): boolean => other.keys.some((key) => key !== 'other');
  if (![choice, ...originals].some(hasForms)) return [];
  const missing = forms.filter((form) => !keys.includes(form));
  return missing.map((form) => `$${argument} lacks the plural form [${form}]`);
}

/** Counts that English has plural forms for, and that the translation shows with no choice at all. */
function droppedPlurals(parts: Parts, english: Parts, forms: string[]): string[] {
  if (forms.length === 1 || parts.suitsAnyNumber) return [];
  const counts = english.choices.filter(
    (choice) => isPlural(choice) && choice.keys.includes('one'),
  );
  return counts
    .map(({ argument }) => argument)
    .filter((name) => parts.shown.has(name))
    .filter((name) => !parts.choices.some(({ argument }) => argument === name));
}

function messageFaults(parts: Parts, english: Parts, forms: string[]): string[] {
  const named = english.choices.filter((choice) => !isPlural(choice));
  const needed = new Set([...english.shown, ...named.map((choice) => choice.argument)]);
  return [
    ...[...parts.used]
      .filter((name) => !english.used.has(name))
      .map((name) => `English has no $${name}`),
    ...[...needed].filter((name) => !parts.used.has(name)).map((name) => `leaves out $${name}`),
    ...parts.choices.flatMap((choice) => choiceFaults(choice, english, forms)),
    ...droppedPlurals(parts, english, forms).map((name) => `$${name} has no plural forms`),
    ...parts.functions.filter((name) => name !== 'NUMBER').map((name) => `calls ${name}()`),
  ];
}

function menuKeyFaults(tag: string, source: string): string[] {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(source));
  const keys = MENU_IDS.map((menu) => bundle.getMessage(`menu-${menu}-key`)?.value).filter(Boolean);
  const letters = keys
    .filter((key) => typeof key === 'string')
    .filter((key) => /^\p{L}$/u.test(key));
  const different = new Set(letters.map((letter) => letter.toUpperCase()));
  return different.size === keys.length ? [] : ['The menu keys must be different single letters.'];
}

/** One line for each fault. */
export function faultsOf(tag: string, source: string, englishSource: string): string[] {
  const english = read(englishSource).messages;
  const { messages, ids, faults } = read(source);
  const forms = pluralFormsOf(tag);
  for (const id of english.keys()) {
    if (!messages.has(id)) faults.push(`${id}: is missing`);
  }
  for (const [id, parts] of messages) {
    const original = english.get(id);
    const found = original ? messageFaults(parts, original, forms) : ['is not in en.ftl'];
    const unknown = parts.references.filter((name) => !ids.includes(name));
    found.push(...unknown.map((name) => `refers to ${name}, which is not there`));
    faults.push(...new Set(found.map((fault) => `${id}: ${fault}`)));
  }
  return [...faults, ...menuKeyFaults(tag, source)];
}

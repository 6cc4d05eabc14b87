// Turns shared/locales/en.ftl into a TypeScript module: its text, and a type for each message.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type FunctionReference,
  Identifier,
  Junk,
  Message,
  parse,
  type SelectExpression,
  serialize,
  VariableReference,
  Visitor,
} from '@fluent/syntax';
import { root } from './setup/shell.js';

const LOCALES = join(root, 'shared/locales');
export const GENERATED_FILE = join(LOCALES, 'generated/english.ts');

export const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The tag of each file beside en.ftl. */
export function translatedLanguages(): string[] {
  const tags = readdirSync(LOCALES).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);
  return tags.filter((tag) => tag !== 'en').toSorted();
}

export function readCatalogue(tag: string): string {
  return readFileSync(join(LOCALES, `${tag}.ftl`), 'utf8');
}

/** Finds the arguments of one message, and the TypeScript type of each. */
class ArgumentFinder extends Visitor {
  readonly types = new Map<string, string>();

  override visitVariableReference({ id }: VariableReference): void {
    if (!this.types.has(id.name)) this.types.set(id.name, 'Argument');
  }

  override visitFunctionReference(call: FunctionReference): void {
    const [value] = call.arguments.positional;
    if (call.id.name === 'NUMBER' && value instanceof VariableReference) {
      this.types.set(value.id.name, 'number');
    }
    this.genericVisit(call);
  }

  /** A choice between plural forms takes a number. Any other choice takes one of its keys. */
  override visitSelectExpression(choice: SelectExpression): void {
    if (choice.selector instanceof VariableReference) {
      const names = choice.variants.flatMap(({ key }) =>
        key instanceof Identifier ? key.name : [],
      );
      const isPlural = names.every((name) => PLURAL_FORMS.includes(name));
      const keys = names.map((name) => `'${name}'`).join(' | ');
      this.types.set(choice.selector.id.name, isPlural ? 'number' : keys);
    }
    this.genericVisit(choice);
  }
}

function argumentsOf(message: Message): string {
  const finder = new ArgumentFinder();
  finder.visit(message);
  const fields = [...finder.types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `[args: { ${fields.join('; ')} }]` : '[]';
}

function messagesIn(source: string): Message[] {
  const messages = new Map<string, Message>();
  for (const entry of parse(source, { withSpans: false }).body) {
    if (entry instanceof Junk) throw new Error(`en.ftl cannot be read here:\n${entry.content}`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) throw new Error(`en.ftl has ${entry.id.name} twice.`);
    messages.set(entry.id.name, entry);
  }
  return [...messages.values()];
}

/** The comments are for translators, and the app need not load them. */
function withoutComments(messages: Message[]): string {
  const resource = parse('', {});
  resource.body = messages.map(({ id, value }) => new Message(id, value));
  return serialize(resource, {});
}

export function generateModule(source: string): string {
  const messages = messagesIn(source);
  const text = withoutComments(messages).replace(/[\\`]|\$\{/g, String.raw`\$&`);
  return [
    '// Generated from ../en.ftl by `npm run build`. Edit that file instead.',
    '',
    'export interface Messages<Argument> {',
    ...messages.map((message) => `  '${message.id.name}': ${argumentsOf(message)};`),
    '}',
    '',
    `export const ENGLISH = \`${text}\`;`,
    '',
  ].join('\n');
}

/** An unchanged file is left alone, so that a watcher does not rebuild for nothing. */
export function generateCatalogue(): void {
  const module = generateModule(readCatalogue('en'));
  if (existsSync(GENERATED_FILE) && readFileSync(GENERATED_FILE, 'utf8') === module) return;
  mkdirSync(dirname(GENERATED_FILE), { recursive: true });
  writeFileSync(GENERATED_FILE, module);
}

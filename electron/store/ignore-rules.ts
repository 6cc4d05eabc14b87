// ignored.json: the commands not to follow. The app, the command and the hook's follower all use
// it, so it is read afresh each time. The follower loads no catalogue, so neither does this.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { InputError } from '../../shared/base/input-error.ts';
import { check, parseJson } from '../../shared/base/schemas.ts';
import { printable } from '../../shared/base/text.ts';
import { FILES } from '../system/home.ts';
import { readText, writeText } from './text-file.ts';

const LONGEST_RULE = 200;
const MOST_RULES = 500;

// Loose, so that a later release's fields are written back.
const storedRules = v.looseObject({ version: v.literal(1), rules: v.array(v.string()) });

/** Throws if the file is there but cannot be read, so that it is never overwritten unread. */
function readFile(home: string): v.InferOutput<typeof storedRules> {
  const path = join(home, FILES.ignored);
  if (!existsSync(path)) return { version: 1, rules: [] };
  return check(storedRules, parseJson(readText(path)));
}

/** For listing the rules. It throws if the file cannot be read. */
export function loadIgnoreRules(home: string): string[] {
  return readFile(home).rules;
}

/** For applying the rules. A file that cannot be read must not stop a job from being followed. */
export function readIgnoreRules(home: string): string[] {
  try {
    return loadIgnoreRules(home);
  } catch {
    return [];
  }
}

/** A rule as it is stored: its words, with one space between them. */
export function parseRule(words: readonly string[]): string {
  const typed = words.join(' ');
  if (typed.length > LONGEST_RULE) {
    throw new InputError(`A rule has at most ${LONGEST_RULE} characters.`);
  }
  const rule = printable(typed, LONGEST_RULE);
  if (!rule) throw new InputError('A rule needs at least one word.');
  return rule;
}

/** Adds or removes a rule. False if it was so already. */
export function setIgnoreRule(home: string, rule: string, isWanted: boolean): boolean {
  const file = readFile(home);
  if (file.rules.includes(rule) === isWanted) return false;
  const rules = isWanted ? [...file.rules, rule] : file.rules.filter((other) => other !== rule);
  if (isWanted && rules.length > MOST_RULES)
    throw new Error(`it holds ${MOST_RULES} rules already`);
  writeText(join(home, FILES.ignored), `${JSON.stringify({ ...file, rules }, null, 2)}\n`);
  return true;
}

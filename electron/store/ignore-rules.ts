// ignored.json, which the app, the command and each job's follower all use. So it is read afresh
// each time.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { Failure } from '../../shared/base/refusal.ts';
import {
  type IgnoreRules,
  ignoreRulesFormat,
  LONGEST_RULE,
  tidyRule,
} from '../../shared/formats/ignore-rules.ts';
import { describeCause } from '../system/causes.ts';
import { FILES } from '../system/folders.ts';
import { readText, writeText } from './text-file.ts';

const MOST_RULES = 500;

/** Whatever can be read of the file. Trouble with it must not stop a job from being followed. */
export function readIgnoreRules(dataFolder: string): IgnoreRules {
  const path = join(dataFolder, FILES.ignored);
  try {
    return existsSync(path) ? ignoreRulesFormat.parse(readText(path)) : { rules: [] };
  } catch (error) {
    return { rules: [], mistake: describeCause(error) };
  }
}

export function parseRule(words: readonly string[]): string {
  const typed = words.join(' ');
  if (typed.length > LONGEST_RULE) {
    throw new InputError(`A rule has at most ${LONGEST_RULE} characters.`);
  }
  const rule = tidyRule(typed);
  if (!rule) throw new InputError('A rule needs at least one word.');
  return rule;
}

/** Adds or removes a rule. False if it was so already. A file with a mistake is left as it is. */
export function setIgnoreRule(dataFolder: string, rule: string, isWanted: boolean): boolean {
  const { rules, mistake } = readIgnoreRules(dataFolder);
  if (mistake) throw new Failure(mistake);
  if (rules.includes(rule) === isWanted) return false;
  if (isWanted && rules.length >= MOST_RULES) {
    throw new Error(`it holds ${MOST_RULES} rules already`);
  }
  const changed = isWanted ? [...rules, rule] : rules.filter((other) => other !== rule);
  const text = ignoreRulesFormat.format({ rules: changed });
  writeText(join(dataFolder, FILES.ignored), text, { hasManyWriters: true });
  return true;
}

// ignored.json: the first words of the commands that are not to be followed.
import { Refusal } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { printable } from '../base/text.ts';
import { parseEditedJson, type Salvaged } from './edited-json.ts';
import { type Format, formatVersioned } from './versioned.ts';

const VERSION = 1;
export const LONGEST_RULE = 200;

export interface IgnoreRules extends Salvaged {
  readonly rules: readonly string[];
}

/** A rule as it is stored: its words, with one space between them. Empty if it can be no rule. */
export function tidyRule(typed: unknown): string {
  const isText = typeof typed === 'string' && typed.length <= LONGEST_RULE;
  return isText ? printable(typed, LONGEST_RULE) : '';
}

function parse(text: string): IgnoreRules {
  const { fields, mistake } = parseEditedJson(text, VERSION);
  if (!Array.isArray(fields.rules)) {
    throw new Refusal(mistake ?? sentence('import-not-a-list', { field: 'rules' }));
  }
  const rules = fields.rules.map(tidyRule);
  const number = String(rules.indexOf('') + 1);
  const wrongRule = rules.includes('') ? sentence('rule-is-wrong', { number }) : undefined;
  return { rules: [...new Set(rules.filter(Boolean))], mistake: mistake ?? wrongRule };
}

export const ignoreRulesFormat: Format<IgnoreRules> = {
  parse,
  format: ({ rules }) => formatVersioned(VERSION, { rules }, 2),
};

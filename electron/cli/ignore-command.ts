// `sidemind ignore`: the rules for commands that are not to be followed. It needs no app.
import type { Command } from 'commander';
import { inEnglish } from '../../shared/base/catalogue.ts';
import { InputError } from '../../shared/base/input-error.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { quote, withoutControls } from '../../shared/base/text.ts';
import { parseRule, readIgnoreRules, setIgnoreRule } from '../store/ignore-rules.ts';
import { causeOf } from '../system/errors.ts';
import { FILES, findDataFolder } from '../system/folders.ts';
import { warn } from './warn.ts';
import { callRunning } from './window-commands.ts';

interface IgnoreOptions {
  readonly remove?: true;
  readonly json?: true;
}

function setRule(rule: string, isWanted: boolean): boolean {
  try {
    return setIgnoreRule(findDataFolder(), rule, isWanted);
  } catch (error) {
    throw new Error(`Cannot use ${FILES.ignored}: ${causeOf(error)}.`);
  }
}

/** Returns what to tell the user. */
async function changeRule(words: readonly string[], isWanted: boolean): Promise<string> {
  const rule = parseRule(words);
  // A mistyped option must not be stored as a rule.
  if (rule.startsWith('-')) {
    throw new InputError(`There is no option ${quote(rule)}. A rule begins with a program’s name.`);
  }
  const hasChanged = setRule(rule, isWanted);
  if (!hasChanged && !isWanted) {
    throw new InputError(`There is no rule ${quote(rule)}. \`sidemind ignore\` lists them.`);
  }
  await callRunning({ type: 'ignore-rules-changed' });
  return `Commands that begin with “${rule}” are ${isWanted ? 'not followed' : 'followed again'}.`;
}

async function ignore(words: string[], { remove, json }: IgnoreOptions): Promise<void> {
  if (remove && words.length === 0) throw new InputError('Give the words of the rule to remove.');
  const outcome = words.length > 0 ? await changeRule(words, !remove) : undefined;
  const { rules, mistake: cause } = readIgnoreRules(findDataFolder());
  if (cause) {
    warn(inEnglish(sentence('store-file-mistake', { file: FILES.ignored, cause })));
    process.exitCode = 1;
  }
  if (json) console.log(JSON.stringify(rules));
  else if (outcome) console.log(outcome);
  else for (const rule of rules) console.log(withoutControls(rule));
}

export function addIgnoreCommand(program: Command): void {
  program
    .command('ignore')
    .description('stop following commands that begin with these words, or list the rules')
    .argument('[WORD...]')
    .option('--remove', 'follow them again')
    .option('--json', 'print the rules as JSON')
    // A rule may hold the command's own flags, as in `sidemind ignore tail -f`.
    .allowUnknownOption()
    .action(ignore);
}

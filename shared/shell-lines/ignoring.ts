// The commands that the player has asked not to follow.
import { UNNAMED } from './label.ts';
import { commandsIn, type Line, namesIn, programName } from './line.ts';
import { isInstant } from './work.ts';
import { layersOf } from './wrappers.ts';

export interface Wishes {
  /** From `sidemind ignore`. Each is the words that a command begins with. */
  readonly rules: readonly string[];
  /** The text of `SIDEMIND_IGNORE`: names of programs, separated by spaces. */
  readonly programs?: string;
}

function beginsWith(command: readonly string[], rule: string): boolean {
  const [program = '', ...args] = namesIn(rule);
  return [programName(program), ...args].every((word, i) => word === command[i]);
}

function matchesRule(words: readonly string[], rules: readonly string[]): boolean {
  return layersOf(words).some((command) => rules.some((rule) => beginsWith(command, rule)));
}

function runsProgram(words: readonly string[], programs = ''): boolean {
  return layersOf(words).some(([name = '']) => name !== '' && namesIn(programs).includes(name));
}

/** One simple command. A rule also reaches it behind `sudo` and the like. */
export function isIgnored(words: readonly string[], { rules, programs }: Wishes): boolean {
  return matchesRule(words, rules) || runsProgram(words, programs);
}

/** A rule matches how a line begins. A program in `SIDEMIND_IGNORE` matches anywhere in it. */
export function isLineIgnored(line: Line, { rules, programs }: Wishes): boolean {
  const first = line.pipelines.find((pipeline) => !isInstant(pipeline))?.commands[0];
  if (first && matchesRule(first.words, rules)) return true;
  return commandsIn(line).some(({ words }) => runsProgram(words, programs));
}

/** The rule for a job's label, which is just the words on show. Nothing, if it shows none. */
export function ruleFor(label: string): string | undefined {
  if (label === UNNAMED) return undefined;
  // A label that was cut short ends in "…", after a space or within a word.
  const words = namesIn(label).filter((word) => !word.endsWith('…') && word !== '&&');
  return words.join(' ') || undefined;
}

/** Whether a job with this label is covered by a rule. */
export function isLabelIgnored(label: string, rules: readonly string[]): boolean {
  return matchesRule(namesIn(label), rules);
}

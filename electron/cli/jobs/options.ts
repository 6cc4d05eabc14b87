// `run` starts before every build, so it reads its two options itself instead of loading commander.
import { InputError } from '../../../shared/base/input-error.ts';
import { quote } from '../../../shared/base/text.ts';

export interface JobOptions {
  readonly name?: string;
  readonly afterMs?: number;
  readonly help?: boolean;
  /** Everything from the first word that is no option of ours. */
  readonly operands: string[];
}

function parseSeconds(text: string): number {
  if (/^(\d{1,6}\.?|\d{0,6}\.\d+)$/.test(text)) return Number(text) * 1000;
  throw new InputError(`--after takes a number of seconds, not ${quote(text)}.`);
}

export function parseJobOptions(args: readonly string[]): JobOptions {
  const operands = [...args];
  let options: JobOptions = { operands };
  while (operands[0]?.startsWith('-')) {
    const [flag = '', inline] = operands.shift()?.split(/=(.*)/s) ?? [];
    if (flag === '--') break;
    if (flag === '--help' || flag === '-h') return { ...options, help: true };
    if (flag !== '--name' && flag !== '--after') {
      throw new InputError(
        `There is no option ${quote(flag)}. Put -- before a command that starts with a dash.`,
      );
    }
    const value = inline ?? operands.shift();
    if (value === undefined) throw new InputError(`${flag} needs a value.`);
    options =
      flag === '--name'
        ? { ...options, name: value }
        : { ...options, afterMs: parseSeconds(value) };
  }
  return options;
}

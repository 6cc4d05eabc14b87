// Finds the command that really does the work: `vim x` in `sudo -u root vim x`, or `vite` in
// `npx vite`.
import { ASSIGNMENT, namesIn, programName } from './line.ts';

/** The words that start each wrapper, and those of its flags that take a value. */
const FLAGS_WITH_VALUES: Record<string, string> = {
  sudo: '-u -g -p -C -D --user --group --prompt',
  doas: '-u',
  env: '-u -C',
  nice: '-n',
  ionice: '-c -n',
  time: '-o -f',
  timeout: '-s -k',
  stdbuf: '-o -e -i',
  npx: '-p --package',
  dotenv: '-e',
  'conda run': '-n -p',
  'uv run': '--with -p --python --env-file',
};

/** Wrappers that have no such flags. The shell's keywords are wrappers too. */
const PLAIN_WRAPPERS = `
  command, builtin, exec, nohup, noglob, caffeinate, xvfb-run, bunx, pnpx, uvx, cross-env, fvm,
  bundle exec, npm exec, pnpm exec, pnpm dlx, yarn dlx, poetry run, pipenv run, pdm run, hatch run,
  pixi run, pipx run, do, then, else, if, while, until, !, {`;

/** Any other flag may take a value, which must not be mistaken for the command. */
const FLAGS_WITHOUT_VALUES = namesIn('-- -E -H -i -p -v -a -y --yes --foreground --verbose');

const WRAPPERS = new Map(Object.entries(FLAGS_WITH_VALUES));
for (const name of PLAIN_WRAPPERS.split(',')) WRAPPERS.set(name.trim(), '');

const NUMBER_OR_DURATION = /^[\d.]+[smhd]?$/;
/** A flag with no value of its own attached, unlike `-n5` or `--user=root`. */
const BARE_FLAG = /^-[^=\d]*$/;
const SCRIPT_RUNNER = /^(?:node|python[\d.]*|py|ruby|perl|php|(?:ba|z|da)?sh)$/;

/** The words after a wrapper's own flags, numbers and variables. */
function afterOptions(args: readonly string[], flagsWithValues: string): readonly string[] {
  const start = args.findIndex((word, i) => {
    const isValue = namesIn(flagsWithValues).includes(args[i - 1] ?? '-');
    const isOption = word.startsWith('-') || ASSIGNMENT.test(word) || NUMBER_OR_DURATION.test(word);
    return !isValue && !isOption;
  });
  return start < 0 ? [] : args.slice(start);
}

/** `python -m http.server` runs `http.server`, and `node /usr/bin/npm test` runs `npm test`. */
function scriptOf(args: readonly string[]): readonly string[] | undefined {
  const [first = '', second] = args;
  if (first === '-m' && second) return args.slice(1);
  if (first === '-u') return scriptOf(args.slice(1));
  return first && !first.startsWith('-') ? args : undefined;
}

/** The command within a wrapper. Empty if this is no wrapper. */
function wrappedBy([first = '', ...args]: readonly string[]): readonly string[] {
  const program = programName(first);
  const pair = `${program} ${args[0]}`;
  if (WRAPPERS.has(pair)) return afterOptions(args.slice(1), WRAPPERS.get(pair)!);
  return WRAPPERS.has(program) ? afterOptions(args, WRAPPERS.get(program)!) : [];
}

/** The command and each command within it, outermost first. Each starts with a bare program name. */
export function layersOf(words: readonly string[]): string[][] {
  const [first = '', ...args] = words;
  const program = programName(first);
  const outer = [program, ...args];
  const inner = SCRIPT_RUNNER.test(program) ? scriptOf(args) : wrappedBy(words);
  return inner?.length ? [outer, ...layersOf(inner)] : [outer];
}

/** The command within its wrappers, as far as it is certain where that begins. */
export function unwrapped(words: readonly string[]): readonly string[] {
  const inner = wrappedBy(words);
  if (inner.length === 0) return words;
  const before = words.at(-inner.length - 1)!;
  const mayBeValue = BARE_FLAG.test(before) && !FLAGS_WITHOUT_VALUES.includes(before);
  return mayBeValue ? words : unwrapped(inner);
}

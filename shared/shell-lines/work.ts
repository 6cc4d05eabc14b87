// Which of a line's commands do its work, and which of them a running process belongs to.
import { type Command, type Line, namesIn, type Pipeline, programName, unquoted } from './line.ts';
import { layersOf, unwrapped } from './wrappers.ts';

/** These are over at once, and so is a command that only sets a variable. */
const INSTANT = namesIn(`
  cd pushd popd export unset set clear echo printf true false : mkdir touch ulimit exit done fi end
  for }`);

/** In a pipeline, these only feed another command, or show what it prints. */
const PLUMBING = namesIn(`
  tee cat yes echo printf grep egrep rg head tail less more sed awk cut tr sort uniq wc ts pv jq
  column xcpretty xcbeautify Tee-Object Out-File Select-String`);

function programOf({ words }: Command): string {
  return programName(unwrapped(words)[0] ?? '');
}

export function isInstant({ commands }: Pipeline): boolean {
  return commands.every((command) => ['', ...INSTANT].includes(programOf(command)));
}

/** The indexes of the line's pipelines that can take any time. */
export function slowPipelinesOf({ pipelines }: Line): number[] {
  return [...pipelines.keys()].filter((index) => !isInstant(pipelines[index]!));
}

/** The commands of a pipeline that the player is waiting for. There is at least one. */
export function workersOf({ commands }: Pipeline): Command[] {
  const workers = commands.filter((command) => !PLUMBING.includes(programOf(command)));
  return workers.length > 0 ? workers : commands.slice(0, 1);
}

/**
 * The same text for every way of typing the same work. Wrappers such as `time`, and wherever the
 * output goes, make no difference.
 */
export function identityOf(pipeline: Pipeline): string {
  const { commands } = pipeline;
  const lastWorker = commands.indexOf(workersOf(pipeline).at(-1)!);
  const textOf = ({ assignments, words, inputs }: Command): string =>
    [...assignments, ...unwrapped(words), ...inputs].map(unquoted).join(' ');
  return commands
    .slice(0, lastWorker + 1)
    .map(textOf)
    .join(' | ');
}

/** How well a process's arguments fit a command. Higher is better. */
export const FIT = { none: 0, byName: 1, whole: 2 };

function fitOf(command: Command, args: readonly string[]): number {
  const [program, ...typed] = layersOf(command.words).at(-1)!;
  if (!layersOf(args).some(([name]) => name === program)) return FIT.none;
  // The shell expands a word with a variable, a wildcard or the like, so only the others can be compared.
  const literal = typed.filter((word) => !/[$`*?~{[]/.test(word)).map(unquoted);
  const given = layersOf(args).at(-1)!.slice(1);
  const isCountPlausible = literal.length < typed.length || given.length === literal.length;
  return isCountPlausible && literal.every((word) => given.includes(word)) ? FIT.whole : FIT.byName;
}

/** How well the best of these processes fits one of the pipeline's commands. */
export function fitOfPipeline(
  { commands }: Pipeline,
  processes: readonly (readonly string[])[],
): number {
  const fits = commands.flatMap((command) => processes.map((args) => fitOf(command, args)));
  return Math.max(FIT.none, ...fits);
}

/** Which of the `candidates` these processes belong to, if their names tell. */
export function findPipeline(
  line: Line,
  candidates: readonly number[],
  processes: readonly (readonly string[])[],
): number | undefined {
  const fits = candidates.map((index) => fitOfPipeline(line.pipelines[index]!, processes));
  const best = Math.max(FIT.none, ...fits);
  return best > FIT.none ? candidates[fits.indexOf(best)] : undefined;
}

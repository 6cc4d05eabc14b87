// What the status at the end of a line says of one of its commands. The shell tells only how its
// last pipeline went, so often it says nothing.
import type { Command, Line, Pipeline } from './line.ts';
import { workersOf } from './work.ts';

/** The status of a program that wrote to a pipe whose reader had left: 128 plus SIGPIPE. */
const BROKEN_PIPE = 141;
const CANNOT_FAIL = ['echo', 'true', ':'];

export interface Statuses {
  /** The line's own. */
  readonly status: number;
  /** That of each command in the last pipeline that ran. Empty if the shell does not tell. */
  readonly members: readonly number[];
}

/** What has been found out about one command's exit status. */
export type Finding =
  /** This is the command's own status. */
  | { readonly of: 'command'; readonly status: number; readonly command: Command }
  /** It or a later command has failed, and there is no telling which. */
  | { readonly of: 'chain'; readonly status: number };

function isChained(pipelines: readonly Pipeline[]): boolean {
  return pipelines.every(({ after }) => after === '&&');
}

function cannotFail({ commands }: Pipeline): boolean {
  return commands.every(({ words }) => CANNOT_FAIL.includes(words[0] ?? ':'));
}

/** For a pipeline whose status as a whole was 0. That is the status of its last command alone. */
function findingOfSuccess(pipeline: Pipeline): Finding | undefined {
  const [command] = workersOf(pipeline);
  return command === pipeline.commands.at(-1)
    ? { of: 'command', status: 0, command: command! }
    : undefined;
}

/** For the last pipeline that ran. */
export function findingOfLast(
  pipeline: Pipeline,
  { status, members }: Statuses,
): Finding | undefined {
  const { commands } = pipeline;
  if (commands.length === 1) return { of: 'command', status, command: commands[0]! };
  if (members.length !== commands.length) {
    return status === 0 ? findingOfSuccess(pipeline) : { of: 'chain', status };
  }
  const findings = workersOf(pipeline)
    .map(
      (command) =>
        ({ of: 'command', status: members[commands.indexOf(command)]!, command }) as const,
    )
    .filter((finding) => finding.status !== BROKEN_PIPE);
  return findings.find((finding) => finding.status !== 0) ?? findings[0];
}

/** For pipeline `index`, once pipeline `later` has been seen to start. `&&` goes on only after a pass. */
export function findingBefore(line: Line, index: number, later: number): Finding | undefined {
  const between = line.pipelines.slice(index + 1, later + 1);
  const hasPassed = line.isPlain && between.length > 0 && isChained(between);
  return hasPassed ? findingOfSuccess(line.pipelines[index]!) : undefined;
}

/** For the last pipeline that was seen to run. It is known to be one of the `candidates`. */
export function findingAtEnd(
  line: Line,
  candidates: readonly number[],
  statuses: Statuses,
): Finding | undefined {
  const [first] = candidates;
  if (first === undefined || !line.isPlain) return undefined;
  const pipeline = line.pipelines[first]!;
  const rest = line.pipelines.slice(first + 1);
  if (rest.length === 0) return findingOfLast(pipeline, statuses);
  if (!isChained(rest)) return undefined;

  if (statuses.status !== 0) {
    const isItsOwn = rest.every(cannotFail);
    return isItsOwn ? findingOfLast(pipeline, statuses) : { of: 'chain', status: statuses.status };
  }
  const findings = candidates.map((index) => findingOfSuccess(line.pipelines[index]!));
  return findings.includes(undefined) ? undefined : findings.at(-1);
}

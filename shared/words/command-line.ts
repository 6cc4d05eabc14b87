// Reads a shell's command line: which commands it has, and what to call it. A label shows little
// of the line, because screens get shared and lines can hold secrets.
const MOST_WORDS = 4;
/** The label of a line whose first word cannot be shown. */
export const UNNAMED = 'command …';
/** A word, with its quotes and redirections such as `2>&1`, or else an operator. */
const TOKEN =
  /(?:[<>]&|&>|"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|`[^`]*`|\\.|[^\s|&;()])+|[|&;()\n]+/gs;
export const ASSIGNMENT = /^\w+\+?=/;
/** A word, a small number or a script's name: nothing that looks like an address or a secret. */
const PLAIN = /^(?:\p{L}[\p{L}_-]{0,19}(?:\.(?:py|sh|rb|[cm]?[jt]s))?|\d{1,4}(?:\.\d+)?)$/u;

export const namesIn = (text: string): string[] => text.trim().split(/\s+/);

/** These only set the scene for the commands after them. */
const PREPARATIONS = namesIn('cd pushd export unset set source . clear');

export const programName = (word: string): string =>
  word.replace(/["']/g, '').replace(/^.*[/\\]|\.(?:exe|cmd)$/gi, '');

/** A line's pipelines, each a list of commands, and each command without the variables that it sets. */
export function pipelinesIn(line: string): string[][][] {
  const pipelines: string[][][] = [[[]]];
  for (const token of line.match(TOKEN) ?? []) {
    const commands = pipelines.at(-1)!;
    const words = commands.at(-1)!;
    if (/^\|&?\n*$/.test(token)) commands.push([]);
    else if (/^[|&;()\n]/.test(token)) pipelines.push([[]]);
    else if (words.length > 0 || !ASSIGNMENT.test(token)) words.push(token);
  }
  return pipelines
    .map((commands) => commands.filter((words) => words.length > 0))
    .filter((commands) => commands.length > 0);
}

/** The simple commands of a line. */
export function commandsIn(line: string): string[][] {
  return pipelinesIn(line).flat();
}

/** A line's commands from the first one that does any work. */
export function workingCommandsIn(line: string): string[][] {
  const all = commandsIn(line);
  const first = all.findIndex(([program = '']) => !PREPARATIONS.includes(program));
  return all.slice(Math.max(0, first));
}

/** The leading plain words: "npm run build", but "curl …". */
export function labelOf(line: string): string {
  const commands = workingCommandsIn(line);
  const [program = '', ...args] = commands[0] ?? [];
  const name = programName(program);
  if (!/^[\p{L}\d_][\p{L}\d_.+-]{0,29}$/u.test(name)) return UNNAMED;
  const firstHidden = args.findIndex((arg, i) => {
    // A script's name may have colons, as in `npm run test:unit`.
    const word = args[i - 1] === 'run' ? arg.replaceAll(':', '') : arg;
    return i + 1 >= MOST_WORDS || !PLAIN.test(word);
  });
  const shown = firstHidden < 0 ? args : args.slice(0, firstHidden);
  const label = [name, ...shown].join(' ');
  const isWhole = firstHidden < 0 && commands.length === 1;
  return isWhole ? label : `${label} …`;
}

/** Whether a process with these arguments could have been started by this text. */
export function accountsFor(text: string, args: readonly string[]): boolean {
  const wordsOf = (each: string): string[] => each.split(/[^\p{L}\d_./:=+@,%-]+/u).filter(Boolean);
  const typed = wordsOf(text);
  const running = wordsOf(args.join(' '));
  // An interpreter and its flag may stand before the program.
  const at = running
    .slice(0, 3)
    .findIndex((word) => typed.some((each) => programName(each) === programName(word)));
  if (at < 0) return false;
  // The shell expands these, so the arguments cannot be compared.
  if (/[$*?~]/.test(text)) return true;
  return running.slice(at + 1).every((word) => typed.includes(word));
}

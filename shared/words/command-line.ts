// Reads a shell's command line: whether to follow it, and what to call it. A label shows little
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

/** Nobody waits for these to finish. They are ignored even when another program opens them. */
export const EDITORS_AND_PAGERS = namesIn(`
  vi vim nvim view vimdiff editor sensible-editor nano pico emacs emacsclient hx helix kak micro joe
  ed sudoedit visudo less more most pager man info`);
const SESSIONS = namesIn(`
  ssh mosh telnet sftp su tmux screen zellij top htop btop watch tig lazygit fzf mc ranger nnn mutt
  gdb read exec exit logout sidemind`);
const INTERPRETER_NAMES = namesIn(String.raw`
  (?:ba|z|da|k|c|tc|pw)?sh fish nu powershell cmd i?python[\d.]* node deno bun irb pry ruby perl php
  lua R julia ghci iex erl bc psql mysql mariadb sqlite3 redis-cli mongosh`);
const INTERPRETERS = new RegExp(`^(?:${INTERPRETER_NAMES.join('|')})$`);
const WRAPPERS = namesIn('sudo doas env time command builtin nice nohup noglob do then else ! {');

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

/** What `sudo -u root vim x` really runs. With nothing, it opens a shell. */
function unwrapped(words: readonly string[]): readonly string[] {
  if (!WRAPPERS.includes(programName(words[0] ?? ''))) return words;
  const start = words.findIndex(
    (word, i) =>
      i > 0 &&
      !word.startsWith('-') &&
      !ASSIGNMENT.test(word) &&
      !/^(?:-\w*[ug]|--user|--group)$/.test(words[i - 1]!) &&
      !/^\d+$/.test(word),
  );
  if (start > 0) return unwrapped(words.slice(start));
  return /sudo|doas/.test(words[0]!) ? ['sh'] : words;
}

export function isIgnored(line: string, more = ''): boolean {
  const ignored = [...EDITORS_AND_PAGERS, ...SESSIONS, ...namesIn(more)];
  const commands = commandsIn(line);
  if (commands.length === 0) return true;
  const isAlone = commands.length === 1;
  return commands.some((words) => {
    const [program = '', ...args] = unwrapped(words);
    const name = programName(program);
    // `read` among other commands is reading a pipe, not the keyboard.
    if (ignored.includes(name)) return name !== 'read' || isAlone;
    // An interpreter with nothing to run opens a prompt.
    const hasOnlyFlags = args.every((arg) => /^-\w{0,2}$|^--login$/.test(arg));
    return isAlone && hasOnlyFlags && INTERPRETERS.test(name);
  });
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

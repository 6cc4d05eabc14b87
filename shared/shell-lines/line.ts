// Reads a shell's command line into its pipelines and commands. It knows what bash, zsh, fish and
// PowerShell have in common, and says when a line is beyond that.

/** A hook passes on at most this much of a line. */
const LONGEST_LINE = 4096;

export interface Command {
  /** The variables that are set for it, such as `CC=clang`. */
  readonly assignments: readonly string[];
  /** As they were typed, with their quotation marks. */
  readonly words: readonly string[];
  /** Its redirections of input, such as `<data.sql`. Those of output are left out. */
  readonly inputs: readonly string[];
}

export interface Pipeline {
  /** What joins it to the one before. After `;` it runs in any case, as the first one does. */
  readonly after: ';' | '&&' | '||';
  readonly commands: readonly Command[];
}

export interface Line {
  /** Those that are sent to the background are left out. */
  readonly pipelines: readonly Pipeline[];
  /** Its pipelines run from left to right, at most once each, and the last to run gives the status. */
  readonly isPlain: boolean;
}

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'[^']*'`;
/** `$(…)`, `<(…)`, `>(…)`, or a command in backticks, which are written \x60 here. */
const SUBSTITUTION = String.raw`[$<>]\((?:[^()]|\([^()]*\))*\)|\x60[^\x60]*\x60`;
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>#[^\n]*)`,
    String.raw`(?<redirection>\d*(?:&>>?|[<>]&|>[>|]|<<[<-]?|[<>](?!\()))`,
    String.raw`(?<operator>&&|\|[|&]?|[;&()\n])`,
    String.raw`(?<word>(?:${QUOTED}|${SUBSTITUTION}|\\.|[^\s|&;()<>])+)`,
  ].join('|'),
  'gs',
);
/** `<<END` up to the line `END`. The first group is the rest of the opening line. What follows is only data. */
const HERE_DOCUMENT = /((?<!<)<<-?\s*['"\\]?(\w+)[^\n]*)\n(?:[^]*?\n)??\t*\2(?=\n|$)/g;

export const ASSIGNMENT = /^\w+\+?=/;

export const namesIn = (text: string): string[] => text.trim().split(/\s+/);

/** With one of these, a command may run twice or never, or the line's status may be no command's. */
const CONTROL_WORDS = namesIn(`
  for foreach while until repeat select if case switch function begin try { ! not wait eval coproc`);

/** Without quotation marks, its folder, and `.exe` or `.cmd`. */
export const programName = (word: string): string =>
  word.replace(/["']/g, '').replace(/^.*[/\\]|\.(?:exe|cmd)$/gi, '');

/** A word as the program gets it, if the shell has nothing to expand in it. */
export function unquoted(word: string): string {
  return word.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_all, ...parts: unknown[]) => {
    const [single, double, escaped] = parts as (string | undefined)[];
    return single ?? escaped ?? double!.replace(/\\(["\\$`])/g, '$1');
  });
}

interface Token {
  readonly kind: string;
  readonly text: string;
}

function tokensOf(text: string): Token[] {
  const code = text.replace(HERE_DOCUMENT, '$1').replaceAll('\\\n', '');
  return [...code.matchAll(TOKEN)]
    .map(({ groups }) => Object.entries(groups!).find(([, found]) => found)!)
    .map(([kind, found]) => ({ kind, text: found }))
    .filter(({ kind }) => kind !== 'comment');
}

/** Takes the tokens up to the bracket that closes the one just taken. */
function takeBracketed(tokens: Token[]): string {
  const texts: string[] = [];
  for (let depth = 1; depth > 0 && tokens.length > 0;) {
    const { text } = tokens.shift()!;
    if (text === '(') depth++;
    if (text === ')') depth--;
    texts.push(text);
  }
  return texts.join(' ');
}

/** Takes the tokens up to the next operator. */
function takeCommand(tokens: Token[]): Command {
  const command = { assignments: [] as string[], words: [] as string[], inputs: [] as string[] };
  const { assignments, words, inputs } = command;
  for (let token = tokens[0]; token; token = tokens[0]) {
    // In fish and PowerShell, a bracket among the arguments is a substitution.
    const isSubstitution = token.text === '(' && words.length > 0 && words.join() !== 'time';
    if (token.kind === 'operator' && !isSubstitution) break;
    tokens.shift();
    if (isSubstitution) words.push(`$(${takeBracketed(tokens)}`);
    else if (token.kind === 'word') {
      const isAssignment = words.length === 0 && ASSIGNMENT.test(token.text);
      (isAssignment ? assignments : words).push(token.text);
    } else {
      const target = tokens[0]?.kind === 'word' ? tokens.shift()!.text : '';
      if (token.text.includes('<')) inputs.push(`<${target}`);
    }
  }
  // In `time (make)`, the word before the bracket is not a command.
  if (words.join() === 'time') words.pop();
  return command;
}

/** Brackets change nothing if they are round the whole line, or if its only other operator is `&&`. */
function areBracketsHarmless(tokens: readonly Token[]): boolean {
  const operators = tokens.filter(({ kind }) => kind === 'operator').map(({ text }) => text);
  const brackets = operators.filter((text) => text === '(').length;
  const isRoundAll = brackets === 1 && operators[0] === '(' && tokens.at(-1)!.text === ')';
  return isRoundAll || operators.every((text) => ['(', ')', '&&'].includes(text));
}

export function parseLine(text: string): Line {
  // The status of `out=$(make)` is make's.
  const captured = /^\s*\w+="?\$\(([^()]*)\)"?\s*$/.exec(text)?.[1];
  const all = tokensOf(captured ?? text);
  const tokens = [...all];
  const pipelines: { after: Pipeline['after']; commands: Command[] }[] = [];
  let joint = ';';
  let hasGroup = false;
  let hasBackground = false;

  while (tokens.length > 0) {
    let command = takeCommand(tokens);
    const [first = '', ...rest] = command.words;
    if (first === 'and' || first === 'or') {
      // These are fish's words for `&&` and `||`.
      joint = first === 'and' ? '&&' : '||';
      command = { ...command, words: rest };
    }
    const isEmpty = command.words.length + command.assignments.length === 0;
    if (!isEmpty) {
      const isPiped = joint === '|' || joint === '|&';
      const after = joint === '&&' || joint === '||' ? joint : ';';
      if (isPiped && pipelines.length > 0) pipelines.at(-1)!.commands.push(command);
      else pipelines.push({ after, commands: [command] });
      joint = ';';
    }

    const operator = tokens.shift()?.text ?? ';';
    if (operator === '(' || operator === ')') hasGroup = true;
    else if (operator === '&' && !isEmpty) {
      pipelines.pop();
      hasBackground = true;
    } else if (operator !== '\n') joint = operator;
  }

  const programs = pipelines.flatMap(({ commands }) => commands.map(({ words }) => words[0] ?? ''));
  const isPlain =
    text.length < LONGEST_LINE &&
    !programs.some((program) => CONTROL_WORDS.includes(program)) &&
    !(hasGroup && !areBracketsHarmless(all)) &&
    // A line that ends in `&` has the status 0.
    !(hasBackground && all.at(-1)!.text === '&');
  return { pipelines, isPlain };
}

export function commandsIn({ pipelines }: Line): Command[] {
  return pipelines.flatMap(({ commands }) => commands);
}

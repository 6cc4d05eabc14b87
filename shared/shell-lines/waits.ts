// Judges from its words alone whether a command is something that the player waits for. The hook's
// follower also goes by what the command does, and by its earlier runs.
import { namesIn, parseLine, type Pipeline } from './line.ts';
import {
  DATABASE_CLIENTS,
  EXCEPTIONS,
  INTERPRETERS,
  NO_WAITS,
  SERVERS,
  TASK_RUNNERS,
  WAITS,
} from './known-commands.ts';
import { isInstant } from './work.ts';
import { layersOf } from './wrappers.ts';

export type Verdict =
  /** It is known to finish by itself. */
  | 'wait'
  | 'unknown'
  /** Its name suggests a server. A real pass would overrule that. */
  | 'server'
  /** It is interactive or endless, however it ends. */
  | 'never';

const ENDLESS_FLAG = /^--(?:watch(?:All|-all)?|follow|reload|hot|live-?reload)(?:=true)?$/;
const SERVING_WORD = /^(?:dev|serve|server|runserver|start|preview|storybook|watch|phx\.server)$/;
const FINISHING_WORD = /^(?:build|test|lint|deploy|install|migrate|e2e|ci|release)$/;

/** After these, a word such as `dev` is a branch, a folder or a stage. */
const TAKES_NAMES = namesIn(`
  git gh cd ls rm cat echo grep rg mkdir docker podman kubectl aws gcloud az serverless sls ansible
  prisma`);

const isFlag = (word: string): boolean => word.startsWith('-');

function matchesWord(wanted: string, arg: string): boolean {
  if (arg === wanted || arg.startsWith(`${wanted}=`)) return true;
  // A task of a subproject, as in `gradle :api:bootRun`.
  if (arg.startsWith(':') && arg.endsWith(`:${wanted}`)) return true;
  // One-letter flags can be joined, as in `-it`.
  return /^-\w$/.test(wanted) && /^-[a-zA-Z]{2,4}\d*$/.test(arg) && arg.includes(wanted[1]!);
}

function hasWord(args: readonly string[], choices: string): boolean {
  return choices.split('|').some((wanted) => args.some((arg) => matchesWord(wanted, arg)));
}

function isListed(patterns: string, [program = '', ...args]: readonly string[]): boolean {
  return patterns.split('\n').some((pattern) => {
    const [programs = '', ...conditions] = namesIn(pattern);
    if (!programs || !programs.split('|').includes(program)) return false;
    return conditions.every((condition) =>
      condition.startsWith('!') ? !hasWord(args, condition.slice(1)) : hasWord(args, condition),
    );
  });
}

/** `ssh box` opens a shell, and `ssh box make all` is whatever `make all` is. */
function judgeSsh(args: readonly string[]): Verdict {
  const takesValue = (flag = ''): boolean => /^-\w*[BbcDEeFIiJLlmOopQRSWw]$/.test(flag);
  const host = args.findIndex((word, i) => !isFlag(word) && !takesValue(args[i - 1]));
  const rest = args.slice(host + 1);
  const start = rest.findIndex((word, i) => !isFlag(word) && !takesValue(rest[i - 1]));
  if (host < 0 || start < 0) return 'never';
  return judgeLine(rest.slice(start).map(withoutOuterQuotes).join(' '));
}

function withoutOuterQuotes(word: string): string {
  return word.replace(/^(["'])(.*)\1$/s, '$2');
}

/** `docker run -it alpine sh` is interactive, and `docker run -it builder make` is a build. */
function judgeContainer(args: readonly string[]): Verdict {
  const verdicts = args.map((_, i) => judgeKnown(layersOf(args.slice(i)).at(-1)!));
  if (verdicts.includes('wait')) return 'wait';
  const isInteractive = hasWord(args, '-i|--interactive|--stdin') && hasWord(args, '-t|--tty');
  if (isInteractive || verdicts.includes('never')) return 'never';
  return hasWord(args, '-p|--publish') || verdicts.includes('server') ? 'server' : 'unknown';
}

function opensPrompt([program = '', ...args]: readonly string[]): boolean {
  const hasRedirectedInput = args.some((arg) => arg.startsWith('<'));
  if (hasRedirectedInput) return false;
  if (namesIn(DATABASE_CLIENTS).includes(program)) {
    const hasQuery = args.some((arg) => /\s|\.(?:sql|js)$/.test(arg));
    return !hasQuery && !hasWord(args, '-c|-e|-f|-q|-Q|--command|--execute|--eval|--file|--query');
  }
  if (!namesIn(INTERPRETERS).includes(program.replace(/[\d.]+$/, ''))) return false;
  const hasProgram = hasWord(args, '-c|-e|--eval|--test');
  const isOption = (arg: string): boolean => isFlag(arg) || /^(?:\d+|auto)$/.test(arg);
  return !hasProgram && (args.every(isOption) || /^(?:sudo|doas)$/.test(program));
}

/** Whether the task or subcommand is named like a server: `npm run dev:api`, or `hugo server`. */
function isNamedLikeServer([program = '', ...args]: readonly string[]): boolean {
  // In `--mode dev` or `--env dev`, the word is a flag's value, and not a task.
  const words = args.filter((arg, i) => !isFlag(arg) && !/^--?(?:e|env|mode)$/.test(args[i - 1]!));
  if (namesIn(TASK_RUNNERS).includes(program)) {
    const parts = words.flatMap((word) => word.split(/[:_-]/));
    if (parts.includes('watch')) return true;
    const finishes = parts.some((part) => FINISHING_WORD.test(part));
    return !finishes && parts.some((part) => SERVING_WORD.test(part));
  }
  if (TAKES_NAMES.includes(program) || isListed(WAITS, [program, ...args])) return false;
  const leading = words.slice(0, 2);
  const finishes = leading.some((word) => FINISHING_WORD.test(word));
  return !finishes && leading.some((word) => SERVING_WORD.test(word));
}

/** One command with no wrapper, by the lists and by the words that many programs share. */
function judgeKnown(command: readonly string[]): Verdict {
  if (isListed(EXCEPTIONS, command)) return 'wait';
  const isEndless = command.slice(1).some((arg) => ENDLESS_FLAG.test(arg));
  if (isEndless || isListed(NO_WAITS, command) || opensPrompt(command)) return 'never';
  if (isListed(SERVERS, command) || isNamedLikeServer(command)) return 'server';
  return isListed(WAITS, command) ? 'wait' : 'unknown';
}

/** One simple command, as it was typed or as a process's arguments. */
export function judgeCommand(words: readonly string[]): Verdict {
  // A program such as npm puts its whole command line in its first argument.
  const isRetitled = words.length === 1 && /^[\w.-]+ /.test(words[0]!);
  const command = layersOf(isRetitled ? namesIn(words[0]!) : words).at(-1)!;
  const [program = '', ...args] = command;
  if (program === 'ssh') return judgeSsh(args);
  const isShellWithCommand = /^(?:ba|z|da)?sh$/.test(program) && /^-\w*c$/.test(args[0] ?? '');
  if (isShellWithCommand) {
    return judgeLine(withoutOuterQuotes(args[1] ?? ''));
  }
  // `wsl -d Ubuntu` opens a shell.
  if (program === 'wsl' && args.length === 2 && hasWord(args, '-d|--distribution')) return 'never';
  const verdict = judgeKnown(command);
  const start = args.findIndex((arg) => arg === 'run' || arg === 'exec');
  const isContainer = /^(?:docker|podman|nerdctl|docker-compose|kubectl|oc|heroku)$/.test(program);
  if (!isContainer || start < 0 || verdict === 'wait') return verdict;
  return judgeContainer(args.slice(start + 1));
}

/** A pipeline lasts as long as its longest member. */
export function judgePipeline({ commands }: Pipeline): Verdict {
  const verdicts = commands.map(({ words: typed, inputs }, index) => {
    const words = [...typed, ...inputs];
    // After a pipe, a shell, a database or `read` takes its input from there, and not from the keys.
    const command = layersOf(words).at(-1)!;
    const readsPipe = index > 0 && (command[0] === 'read' || opensPrompt(command));
    return readsPipe ? 'unknown' : judgeCommand(words);
  });
  return (['never', 'server', 'wait'] as const).find((v) => verdicts.includes(v)) ?? 'unknown';
}

/** The shell's own `read`, which is a job only for as long as it is known to wait for an answer. */
export function isQuestion({ commands }: Pipeline): boolean {
  return commands.length === 1 && layersOf(commands[0]!.words).at(-1)![0] === 'read';
}

/** These set the scene for the commands after them, so they say nothing of a line. */
function isPreparation({ commands }: Pipeline): boolean {
  const [program = '', subcommand] = layersOf(commands[0]!.words).at(-1)!;
  return ['source', '.', 'nvm', 'workon'].includes(program) || subcommand === 'activate';
}

/** A whole line. It is `server` or `never` only if no part of it could be a wait. */
export function judgeLine(text: string): Verdict {
  const { pipelines } = parseLine(text);
  const hasProgram = pipelines.some(({ commands }) => commands[0]!.words.length > 0);
  const isEndlessLoop = /^\s*while\s+(?:true|:|sleep)(?![\w-])/.test(text);
  if (!hasProgram || isEndlessLoop) return 'never';
  const verdicts = pipelines
    .filter((pipeline) => !isInstant(pipeline) && !isPreparation(pipeline))
    .map(judgePipeline);
  const order = ['wait', 'unknown', 'server', 'never'] as const;
  return order.find((verdict) => verdicts.includes(verdict)) ?? 'unknown';
}

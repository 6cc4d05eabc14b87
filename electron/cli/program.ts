// Reads the command line with commander, and runs the command that it names.
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { printable } from '../../shared/base/text.ts';
import { errorCode } from '../system/errors.ts';
import { appEnvironment } from '../link/app-environment.ts';
import { addAllCommands } from './all-commands.ts';
import { allowInterruption } from './interruption.ts';
import { showWindow } from './window-commands.ts';

const LONGEST_QUOTE = 40;

/** It is no failure if the reader of our output stops early, as `head` does. */
function allowClosedOutput(): void {
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));
}

/** Commander quotes a bad argument whole, or the value of a bad `--option=value`. This shortens it. */
function withShortQuotes(message: string, args: readonly string[]): string {
  const values = args.map((arg) => arg.slice(arg.indexOf('=') + 1));
  // One argument may contain another, so the longest go first.
  const inputs = [...args, ...values].sort((a, b) => b.length - a.length);
  let result = message;
  for (const input of inputs) {
    // A function, because a replacement string gives "$" a meaning.
    result = result.replace(`'${input}'`, () => `'${printable(input, LONGEST_QUOTE)}'`);
  }
  return result;
}

function programWithoutCommands(args: readonly string[]): Command {
  return new Command('sidemind')
    .description(`${description}.\nWith no command, shows the window.`)
    .version(version)
    .option('--no-sandbox', 'start the window without Chromium’s sandbox')
    .on('option:no-sandbox', () => {
      appEnvironment.ELECTRON_DISABLE_SANDBOX = '1';
    })
    .hook('preAction', (_program, action) => {
      // Using process.stdout makes its pipe non-blocking, which would break a job that shares it.
      if (action.name() !== 'run') allowClosedOutput();
    })
    .enablePositionalOptions()
    .configureOutput({
      outputError(message, write) {
        write(withShortQuotes(message, args).replace(/^error:/, 'sidemind:'));
      },
    })
    .exitOverride();
}

async function parseAndRun(args: string[]): Promise<void> {
  const program = programWithoutCommands(args);
  addAllCommands(program);
  allowInterruption();

  const { operands, unknown } = program.parseOptions(args);
  if (operands.length > 0 || unknown.length > 0) {
    await program.parseAsync(args, { from: 'user' });
  } else {
    await showWindow();
  }
}

export async function runProgram(args: string[]): Promise<void> {
  try {
    await parseAndRun(args);
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its message. It also throws after --help and --version, with code 0.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

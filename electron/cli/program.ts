import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { errorCode } from '../system/errors.ts';
import { addCodeCommands } from './code-commands.ts';
import { addHistoryCommands } from './history-commands.ts';
import { addSolverCommands } from './solver-commands.ts';
import { addWindowCommands, showWindow } from './window-commands.ts';

/** Only their help is here: sidemind.ts runs these two without loading this file. */
function addJobHelp(program: Command): void {
  const add = (name: string, wait: string): Command =>
    program
      .command(name)
      .option('--name <LABEL>', 'what the strip calls the job')
      .option('--after <SECONDS>', 'how long to wait before opening the window', wait);
  add('run', '2')
    .description('run a command, and follow it in the window')
    .argument('<COMMAND...>');
  add('watch', '0').description('follow a process that is already running').argument('<PID>');
}

function buildProgram(): Command {
  const program = new Command('sidemind')
    .description(`${description}.\nWith no command, shows the window.`)
    .version(version)
    .option('--no-sandbox', 'start the window without Chromium’s sandbox')
    .on('option:no-sandbox', () => (process.env.ELECTRON_DISABLE_SANDBOX = '1'))
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'sidemind:')) })
    .exitOverride();
  for (const add of [
    addWindowCommands,
    addJobHelp,
    addCodeCommands,
    addSolverCommands,
    addHistoryCommands,
  ])
    add(program);
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));
  try {
    const program = buildProgram();
    const { operands, unknown } = program.parseOptions(args);
    if (operands.length + unknown.length === 0) await showWindow();
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

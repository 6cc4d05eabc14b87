import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { errorCode } from '../system/errors.ts';
import { addCodeCommands } from './code-commands.ts';
import { appEnvironment } from './environment.ts';
import { addHistoryCommands } from './history-commands.ts';
import { addJobCommands } from './job-commands.ts';
import { addSolverCommands } from './solver-commands.ts';
import { addWindowCommands, showWindow } from './window-commands.ts';

/** A reader that has seen enough, such as `head`, is no failure. */
function allowClosedOutput(): void {
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));
}

function buildProgram(): Command {
  const program = new Command('sidemind')
    .description(`${description}.\nWith no command, shows the window.`)
    .version(version)
    .option('--no-sandbox', 'start the window without Chromium’s sandbox')
    .on('option:no-sandbox', () => (appEnvironment.ELECTRON_DISABLE_SANDBOX = '1'))
    .hook('preAction', (_program, action) => {
      // Touching the stream would make a job's pipe non-blocking.
      if (action.name() !== 'run') allowClosedOutput();
    })
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'sidemind:')) })
    .exitOverride();
  for (const add of [
    addWindowCommands,
    addJobCommands,
    addCodeCommands,
    addSolverCommands,
    addHistoryCommands,
  ])
    add(program);
  return program;
}

export async function runProgram(args: string[]): Promise<void> {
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

import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../../shared/input-error.ts';
import { causeOf, errorCode } from '../store/errors.ts';
import { addCodeCommands } from './code-commands.ts';
import { addWindowCommands, showWindow } from './window-commands.ts';

function buildProgram(): Command {
  const program = new Command('sidemind')
    .description(`${description}.\nWith no command, shows the window.`)
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'sidemind:')) })
    .exitOverride();
  for (const add of [addWindowCommands, addCodeCommands]) add(program);
  return program;
}

/** Returns the exit code: 2 for bad usage or input, 1 for any other failure. */
export async function runProgram(args: string[]): Promise<number> {
  // A reader that has seen enough, such as `head`, is no failure.
  process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));
  try {
    await (args.length === 0 ? showWindow() : buildProgram().parseAsync(args, { from: 'user' }));
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(`sidemind: ${causeOf(error)}`);
    return error instanceof InputError ? 2 : 1;
  }
}

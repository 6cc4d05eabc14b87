import type { Command } from 'commander';
import { addCodeCommands } from './code-commands.ts';
import { addHistoryCommands } from './history-commands.ts';
import { addIgnoreCommand } from './ignore-command.ts';
import { addJobCommands } from './job-commands.ts';
import { addNamedWaitCommands } from './named-wait-commands.ts';
import { addRunCommands } from './run-commands.ts';
import { addSolverCommands } from './solver-commands.ts';
import { addWindowCommands } from './window-commands.ts';

/** They are added in the order in which --help lists them. */
export function addAllCommands(program: Command): void {
  addWindowCommands(program);
  addRunCommands(program);
  addNamedWaitCommands(program);
  addJobCommands(program);
  addIgnoreCommand(program);
  addCodeCommands(program);
  addSolverCommands(program);
  addHistoryCommands(program);
}

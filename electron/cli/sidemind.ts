#!/usr/bin/env node
import { restoreEnvironment } from './environment.ts';

restoreEnvironment(process.env);
void import('./program.ts').then(async ({ runProgram }) => {
  process.exitCode = await runProgram(process.argv.slice(2));
});

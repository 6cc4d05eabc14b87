// A small program that `Reporter` runs, so that a job never waits for the app to start. It starts the
// app without taking the keyboard, and passes on the job's result if the job has already ended.
import type { Socket } from 'node:net';
import { causeOf } from '../system/errors.ts';
import { findDataFolder } from '../system/folders.ts';
import { withApp } from './launch.ts';
import { warn } from './warn.ts';

// The result comes in the environment, because other users can list a process's arguments.
const result = process.env.SIDEMIND_RESULT;
delete process.env.SIDEMIND_RESULT;

function sendResult(socket: Socket): void {
  socket.end(result ? `${result}\n` : '');
}

withApp(findDataFolder(), sendResult, { background: true }).catch((error: unknown) => {
  warn(causeOf(error));
  process.exit(1);
});

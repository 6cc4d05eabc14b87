// The app's end of the socket, on which it answers the command.
import { once } from 'node:events';
import { chmodSync, existsSync, type FSWatcher, rmSync, watch } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Call, parseCall, type Reply } from '../../shared/protocol/calls.ts';
import type { Job } from '../../shared/jobs/job.ts';
import { causeOf } from '../system/errors.ts';
import { socketAddress, startingLock } from './address.ts';
import { onLine, writeLine } from './lines.ts';

/** Windows uses a named pipe, which is no file. */
const SOCKET_IS_FILE = process.platform !== 'win32';
const REOPEN_DELAY_MS = 10;

type Handler = (call: Call, connection: Socket) => void | Promise<readonly Job[] | void>;

async function respond(line: string, connection: Socket, answer: Handler): Promise<void> {
  const reply = (value: Reply): void => writeLine(connection, value);
  try {
    const call = parseCall(line);
    const jobs = (await answer(call, connection)) ?? undefined;
    // A job's report gets no reply. Its sender may have exited, and a failed write would close the
    // connection before we have read the job's result.
    if (call.type === 'job' || call.type === 'job-withdrawn') return;
    reply({ ok: true, pid: process.pid, jobs });
  } catch (error) {
    reply({ ok: false, error: causeOf(error), badInput: error instanceof InputError });
  }
}

async function openSocket(dataFolder: string, answer: Handler): Promise<Server> {
  const server = createServer((connection) => {
    // A caller may vanish at any time. Without this listener, that would crash the app.
    connection.on('error', () => connection.destroy());
    onLine(connection, (line) => void respond(line, connection, answer));
  });
  const address = socketAddress(dataFolder);
  if (SOCKET_IS_FILE) rmSync(address, { force: true });
  await once(server.listen(address), 'listening');
  return server;
}

/**
 * Call this only while holding the single-instance lock: it replaces any socket left behind. If
 * something that cleans /tmp removes the socket, it listens again, and calls `onLost` if it cannot.
 * Resolves to a function that stops listening.
 */
export async function listen(
  dataFolder: string,
  answer: Handler,
  onLost?: (error: unknown) => void,
): Promise<() => void> {
  const address = socketAddress(dataFolder);
  let server: Server | undefined;
  let watcher: FSWatcher | undefined;
  const stop = (): void => {
    watcher?.close();
    server?.close();
  };
  const reopenIfRemoved = (): void => {
    if (existsSync(address)) return;
    stop();
    // Wait a moment, or a cleaner that is still at work would remove the new socket too.
    setTimeout(() => void open().catch(onLost), REOPEN_DELAY_MS).unref();
  };
  async function open(): Promise<void> {
    server = await openSocket(dataFolder, answer);
    rmSync(startingLock(dataFolder), { force: true });
    if (!SOCKET_IS_FILE) return;
    if (existsSync(address)) chmodSync(address, 0o600);
    watcher = watch(dirname(address), reopenIfRemoved).on('error', reopenIfRemoved);
    reopenIfRemoved();
  }
  await open();
  return stop;
}

import { once } from 'node:events';
import { chmodSync, existsSync, type FSWatcher, rmSync, watch } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { InputError } from '../../shared/base/input-error.ts';
import { type Call, parseCall, type Reply } from '../../shared/protocol/calls.ts';
import type { Job } from '../../shared/protocol/jobs.ts';
import { causeOf } from '../system/errors.ts';
import { socketAddress, startingMark } from './address.ts';
import { onLine, writeLine } from './lines.ts';

const IS_FILE = process.platform !== 'win32';
const AFTER_CLEANER_MS = 10;

type Handler = (call: Call, connection: Socket) => void | Promise<readonly Job[] | void>;

async function respond(line: string, connection: Socket, answer: Handler): Promise<void> {
  const reply = (value: Reply): void => writeLine(connection, value);
  try {
    const call = parseCall(line);
    const jobs = (await answer(call, connection)) ?? undefined;
    // A job may be gone already, and a failed write would discard its unread result.
    if (call.type !== 'job') reply({ ok: true, pid: process.pid, jobs });
  } catch (error) {
    reply({ ok: false, error: causeOf(error), badInput: error instanceof InputError });
  }
}

async function openSocket(home: string, answer: Handler): Promise<Server> {
  const server = createServer((connection) => {
    // A caller that vanishes is no error of ours; 'close' follows.
    connection.on('error', () => connection.destroy());
    onLine(connection, (line) => void respond(line, connection, answer));
  });
  const address = socketAddress(home);
  if (IS_FILE) rmSync(address, { force: true });
  await once(server.listen(address), 'listening');
  return server;
}

/**
 * Call this only while holding the single-instance lock: it replaces any socket left behind. If a
 * cleaner of /tmp takes the socket or its folder, it listens again. Resolves to the way to stop.
 */
export async function listen(
  home: string,
  answer: Handler,
  onLost?: (error: unknown) => void,
): Promise<() => void> {
  const address = socketAddress(home);
  let server: Server | undefined;
  let watcher: FSWatcher | undefined;
  const stop = (): void => {
    watcher?.close();
    server?.close();
  };
  const check = (): void => {
    if (existsSync(address)) return;
    stop();
    // A cleaner that is still at work would take the new one too.
    setTimeout(() => void open().catch(onLost), AFTER_CLEANER_MS).unref();
  };
  async function open(): Promise<void> {
    server = await openSocket(home, answer);
    rmSync(startingMark(home), { force: true });
    if (!IS_FILE) return;
    if (existsSync(address)) chmodSync(address, 0o600);
    watcher = watch(dirname(address), check).on('error', check);
    check();
  }
  await open();
  return stop;
}

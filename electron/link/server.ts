import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { InputError } from '../../shared/base/input-error.ts';
import { type Call, parseCall, type Reply } from '../../shared/protocol/calls.ts';
import { causeOf } from '../system/errors.ts';
import { socketAddress, startingMark } from './address.ts';
import { onLine, writeLine } from './lines.ts';

type Handler = (call: Call, connection: Socket) => void | Promise<void>;

async function respond(line: string, connection: Socket, answer: Handler): Promise<void> {
  const reply = (value: Reply): void => writeLine(connection, value);
  try {
    const call = parseCall(line);
    await answer(call, connection);
    // A job may be gone already, and a failed write would discard its unread result.
    if (call.type !== 'job') reply({ ok: true, pid: process.pid });
  } catch (error) {
    reply({ ok: false, error: causeOf(error), badInput: error instanceof InputError });
  }
}

/** Call this only while holding the single-instance lock: it replaces any socket left behind. */
export async function listen(home: string, answer: Handler): Promise<Server> {
  const server = createServer((connection) => {
    // A caller that vanishes is no error of ours; 'close' follows.
    connection.on('error', () => connection.destroy());
    onLine(connection, (line) => void respond(line, connection, answer));
  });
  const address = socketAddress(home);
  const isFile = process.platform !== 'win32';
  if (isFile) rmSync(address, { force: true });
  await once(server.listen(address), 'listening');
  if (isFile) chmodSync(address, 0o600);
  rmSync(startingMark(home), { force: true });
  return server;
}

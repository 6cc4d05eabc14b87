// The command's end of the socket to the app.
import { connect, type Socket } from 'node:net';
import { InputError } from '../../shared/base/input-error.ts';
import type { Call, Reply } from '../../shared/protocol/calls.ts';
import { socketAddress } from './address.ts';
import { onLine, writeLine } from './lines.ts';

type Success = Extract<Reply, { ok: true }>;

const REPLY_TIMEOUT_MS = 30_000;

/** A connection to the running app, or undefined when there is none. */
export function connectToApp(dataFolder: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(socketAddress(dataFolder), () => resolve(socket));
    socket.on('error', () => resolve(undefined));
  });
}

/** Sends one call, waits for its answer, and closes the connection. */
export function call(socket: Socket, message: Call): Promise<Success> {
  return new Promise<Success>((resolve, reject) => {
    const onReply = (line: string): void => {
      const reply = JSON.parse(line) as Reply;
      if (reply.ok) resolve(reply);
      else if (reply.badInput) reject(new InputError(reply.error));
      else reject(new Error(reply.error));
    };
    // A list of jobs can be long, so a reply has no limit.
    onLine(socket, onReply, Infinity);
    socket.on('close', () => reject(new Error('Sidemind closed before it answered.')));
    socket.setTimeout(REPLY_TIMEOUT_MS, () => reject(new Error('Sidemind is not answering.')));
    writeLine(socket, message);
  }).finally(() => socket.destroy());
}

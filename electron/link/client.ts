import { connect, type Socket } from 'node:net';
import { InputError } from '../../shared/base/input-error.ts';
import type { Call, Reply } from '../../shared/protocol/calls.ts';
import { socketAddress } from './address.ts';
import { onLine, writeLine } from './lines.ts';

type Success = Extract<Reply, { ok: true }>;

const REPLY_TIMEOUT_MS = 30_000;

/** A connection to the running app, or nothing when there is none. */
export function connectToApp(home: string): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(socketAddress(home), () => resolve(socket));
    socket.on('error', () => resolve(undefined));
  });
}

/** Sends one call and waits for its answer. */
export function call(socket: Socket, message: Call): Promise<Success> {
  return new Promise<Success>((resolve, reject) => {
    onLine(
      socket,
      (line) => {
        const reply = JSON.parse(line) as Reply;
        if (reply.ok) resolve(reply);
        else reject(reply.badInput ? new InputError(reply.error) : new Error(reply.error));
      },
      Infinity,
    );
    socket.on('close', () => reject(new Error('Sidemind closed before it answered.')));
    socket.setTimeout(REPLY_TIMEOUT_MS, () => reject(new Error('Sidemind is not answering.')));
    writeLine(socket, message);
  }).finally(() => socket.destroy());
}

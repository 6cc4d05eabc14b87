// Messages cross the socket as JSON, one to a line.
import type { Socket } from 'node:net';
import split from 'split2';

const LONGEST_LINE = 64 * 1024;

export function writeLine(socket: Socket, value: object): void {
  socket.write(`${JSON.stringify(value)}\n`);
}

/** Calls `listener` with each whole line. A line that grows past `longest` closes the connection. */
export function onLine(
  socket: Socket,
  listener: (line: string) => void,
  longest = LONGEST_LINE,
): void {
  socket
    .pipe(split({ maxLength: longest }))
    .on('data', listener)
    .on('error', () => socket.destroy());
}

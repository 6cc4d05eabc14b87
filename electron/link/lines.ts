// Messages cross the socket as JSON, one to a line.
import type { Socket } from 'node:net';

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
  let partial = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = (partial + chunk).split('\n');
    partial = lines.pop() ?? '';
    for (const line of lines) listener(line);
    if (partial.length > longest) socket.destroy();
  });
}

// Reaching the app from the command, and starting it once however many commands ask.
import { rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../../shared/base/input-error.ts';
import { startingMark } from '../link/address.ts';
import { claim } from '../link/claim.ts';
import { connectToApp } from '../link/client.ts';
import { hasDisplay, NO_DISPLAY } from '../link/launch-flags.ts';
import { appCommand, runApp } from './app-process.ts';

const START_TIMEOUT_MS = 30_000;
const DYING_MS = 1000;
const POLL_MS = 25;

/**
 * Connects to the app, starting it if need be, and has `talk` use the connection. In the
 * background, nothing is downloaded.
 */
export async function withApp(
  home: string,
  talk: (socket: Socket) => unknown,
  { background = false } = {},
): Promise<void> {
  let socket = await connectToApp(home);
  if (!socket && !hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);

  const mark = startingMark(home);
  let running: Promise<unknown> | undefined;
  let failure: Error | undefined;
  const fail = (error: Error): void => {
    rmSync(mark, { force: true });
    failure = error;
  };
  // Polls are counted rather than timed, so a first download does not use up the wait.
  for (let polls = 0; !socket; polls++) {
    if (failure) throw failure;
    if (polls * POLL_MS > START_TIMEOUT_MS) throw new Error('Sidemind did not start in time.');
    if (!running && claim(mark)) {
      const command = await appCommand(background).catch(fail);
      // It may have handed over to an instance that was quitting; the mark then goes stale.
      if (command) running = runApp(command, home).then(() => (running = undefined), fail);
    }
    await delay(POLL_MS);
    socket = await connectToApp(home);
  }

  try {
    await talk(socket);
  } catch (error) {
    // An app that dies before its window opens has more to say than a closed connection.
    if (running && !(error instanceof InputError)) await Promise.race([running, delay(DYING_MS)]);
    throw failure ?? error;
  }
}

// Connects the command to the app. If several commands find no app at once, only one starts it:
// the one that creates the starting lock, a file that the app removes once it is listening.
import { rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import waitFor from 'p-wait-for';
import { InputError } from '../../shared/base/input-error.ts';
import { startingLock } from '../link/address.ts';
import { tryLock } from '../link/lock-file.ts';
import { connectToApp } from '../link/client.ts';
import { HAND_OVER_FLAG, handsOverByLock, hasDisplay, NO_DISPLAY } from '../link/launch-flags.ts';
import { appCommand, runApp } from './app-process.ts';

const START_TIMEOUT_MS = 30_000;
/** How long an app that has dropped our connection is given to exit. */
const EXIT_WAIT_MS = 1000;
/** How long the second instance that `passOnKeyboard` starts is given to exit. */
const HAND_OVER_WAIT_MS = 5000;
const POLL_MS = 25;

/** Starts the app when it is this command's turn to, and remembers how that went. */
class Launcher {
  readonly #dataFolder: string;
  readonly #background: boolean;
  #deadline = performance.now() + START_TIMEOUT_MS;
  /** While an app that we started is running, this resolves when it exits. */
  #exit: Promise<void> | undefined;
  #failure: unknown;
  #wasRunning = false;

  constructor(dataFolder: string, background: boolean) {
    this.#dataFolder = dataFolder;
    this.#background = background;
  }

  async connect(): Promise<Socket> {
    const socket = await connectToApp(this.#dataFolder);
    this.#wasRunning = Boolean(socket);
    if (socket) return socket;
    if (!hasDisplay(process.platform, process.env)) throw new Error(NO_DISPLAY);
    return waitFor<Socket>(
      async () => {
        const connected = await this.#connectOrStart();
        return connected ? waitFor.resolveWith(connected) : false;
      },
      { interval: POLL_MS },
    );
  }

  /** The reason why the app that we started has died, if it has or is about to. */
  async failure(): Promise<unknown> {
    if (this.#exit) await Promise.race([this.#exit, delay(EXIT_WAIT_MS)]);
    return this.#failure;
  }

  /**
   * Windows lets a process that the user has just started take the keyboard, but not an app in the
   * background. So this starts a second instance, which passes that right to the running app when it
   * asks for Electron's single-instance lock, and then exits.
   */
  async passOnKeyboard(): Promise<void> {
    if (this.#background || !this.#wasRunning || !handsOverByLock(process.platform)) return;
    // The app has answered, so the command has succeeded whatever becomes of this.
    const command = await appCommand(this.#background, { offline: true }).catch(() => undefined);
    if (!command) return;
    const exit = runApp([...command, HAND_OVER_FLAG], this.#dataFolder).catch(() => {});
    // Otherwise a `sidemind quit` that comes next would leave the second instance running.
    await Promise.race([exit, delay(HAND_OVER_WAIT_MS, undefined, { ref: false })]);
  }

  async #connectOrStart(): Promise<Socket | undefined> {
    const socket = await connectToApp(this.#dataFolder);
    if (socket) return socket;
    if (this.#failure) throw this.#failure;
    if (performance.now() > this.#deadline) throw new Error('Sidemind did not start in time.');
    if (!this.#exit && tryLock(startingLock(this.#dataFolder))) await this.#start();
    return undefined;
  }

  async #start(): Promise<void> {
    const lookupBegan = performance.now();
    const command = await appCommand(this.#background).catch((error: unknown) => this.#fail(error));
    if (!command) return;
    // The lookup may have downloaded Electron, which must not use up the wait.
    this.#deadline += performance.now() - lookupBegan;
    this.#exit = runApp(command, this.#dataFolder).then(
      () => {
        // A clean exit means that it found another instance, which may be quitting. The starting lock
        // is still there, but `tryLock` takes it again once it is a few seconds old, and we then retry.
        this.#exit = undefined;
      },
      (error: unknown) => this.#fail(error),
    );
  }

  #fail(error: unknown): undefined {
    rmSync(startingLock(this.#dataFolder), { force: true });
    this.#failure = error;
  }
}

/**
 * Connects to the app, starting it if need be, and has `talk` use the connection. In the
 * background, the window does not take the keyboard and nothing is downloaded.
 */
export async function withApp(
  dataFolder: string,
  talk: (socket: Socket) => unknown,
  { background = false } = {},
): Promise<void> {
  const launcher = new Launcher(dataFolder, background);
  const socket = await launcher.connect();
  try {
    await talk(socket);
  } catch (error) {
    if (error instanceof InputError) throw error;
    // If the app died as it started, its reason says more than "the connection closed".
    throw (await launcher.failure()) ?? error;
  }
  await launcher.passOnKeyboard();
}

// Tells the app about one job. Nothing that goes wrong here may disturb the job.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { printable } from '../../../shared/base/text.ts';
import type { JobReport } from '../../../shared/protocol/calls.ts';
import { type JobEnd, LONGEST_LABEL } from '../../../shared/protocol/jobs.ts';
import { connectToApp } from '../../link/client.ts';
import { hasDisplay } from '../../link/launch-flags.ts';
import { writeLine } from '../../link/lines.ts';
import { onlyStandard } from '../../system/descriptors.ts';
import { distFolder } from '../../system/dist.ts';
import { causeOf } from '../../system/errors.ts';
import { homeFolder } from '../../system/home.ts';
import { appEnvironment } from '../environment.ts';
import { warn, writeToStderr } from '../warn.ts';
import { hashOf } from './command-hash.ts';

/** We wait this long before connecting, so that a very quick job costs one connection and no hashing. */
const FIRST_REPORT_MS = 40;
const RETRY_MS = 400;
/** How long a finished job waits for its result to be sent. */
const SEND_TIMEOUT_MS = 500;

interface FollowedJob {
  readonly label: string;
  /** How long from now until it counts as long, and the app is started. */
  readonly afterMs: number;
  /** The user gave that time, so no estimate may overrule it. */
  readonly isAfterChosen?: boolean;
  /** Puts off starting the app until this long from now. */
  readonly startAfterMs?: number;
  /** How long it had already been running. */
  readonly ageMs?: number;
  readonly folder?: string;
  /** The arguments, which with the folder make two runs the same job. */
  readonly identity?: readonly string[];
  readonly shell?: JobReport['shell'];
  /** It is shown only by an app that is running anyway. */
  readonly startsNoApp?: boolean;
}

/**
 * Starts the app from a separate process, start-for-job.ts, so that we can exit without waiting.
 * That process gets its own pipe for errors. If it held ours, whoever reads the job's output would wait for it.
 */
function startAppInBackground(result?: JobReport): void {
  const complain = (error: unknown): void => warn(`Cannot open the window: ${causeOf(error)}.`);
  try {
    const env = {
      ...process.env,
      ...appEnvironment,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '',
      SIDEMIND_RESULT: JSON.stringify(result),
    };
    const starter = spawn(process.execPath, [join(distFolder, 'start-for-job.cjs')], {
      detached: true,
      stdio: onlyStandard('ignore', 'ignore', 'pipe'),
      windowsHide: true,
      env,
    });
    starter.on('error', complain);
    starter.stderr?.on('data', (text: Buffer) => writeToStderr(text.toString()));
  } catch (error) {
    complain(error);
  }
}

/** Closes the connection once everything is sent, but does not wait long for an app that is stuck. */
function flushAndClose(socket: Socket): Promise<void> {
  return new Promise((resolve) => {
    socket.setTimeout(SEND_TIMEOUT_MS, resolve);
    socket.on('close', () => resolve());
    socket.end(resolve);
  });
}

/** Keeps a connection to the app while the job runs, and reconnects if the app restarts. */
export class Reporter {
  readonly #job: FollowedJob;
  readonly #id = `${process.pid}-${Date.now()}`;
  readonly #startedAtSeconds = process.uptime();
  #hash: string | undefined;
  #connection: Promise<Socket | undefined> | undefined;
  #timer = setTimeout(() => void this.#connectAndReport(), FIRST_REPORT_MS);
  /** Once the app has shown the job, a quit is the player's choice and it is not started again. */
  #hasReachedApp = false;
  #hasTriedToStartApp = false;
  #ended = false;

  constructor(job: FollowedJob) {
    this.#job = job;
  }

  /**
   * Resolves as soon as the result is on its way, without waiting for the app, to whether an app
   * will hear which command this was.
   */
  async finish(end: JobEnd): Promise<boolean> {
    this.#stop();
    const socket = (await this.#connection) ?? (await this.#connect());
    if (socket) {
      writeLine(socket, this.#report(end));
      await flushAndClose(socket);
    } else if (this.#shouldStartApp && hasDisplay(process.platform, process.env)) {
      startAppInBackground(this.#report(end));
    } else {
      return false;
    }
    return this.#hash !== undefined;
  }

  /** Takes the job off the list with no result, since it has turned out to be no wait. */
  async withdraw(): Promise<void> {
    this.#stop();
    const socket = await this.#connection;
    if (!socket) return;
    writeLine(socket, { type: 'job-withdrawn', id: this.#id });
    await flushAndClose(socket);
  }

  #stop(): void {
    this.#ended = true;
    clearTimeout(this.#timer);
  }

  get #startAfterMs(): number {
    return this.#job.startAfterMs ?? this.#job.afterMs;
  }

  get #followedMs(): number {
    return (process.uptime() - this.#startedAtSeconds) * 1000;
  }

  get #shouldStartApp(): boolean {
    if (this.#hasReachedApp || this.#job.startsNoApp) return false;
    return this.#followedMs >= this.#startAfterMs;
  }

  #report(end?: JobEnd): JobReport {
    const label = printable(this.#job.label, LONGEST_LABEL);
    const { folder, shell, ageMs = 0, afterMs, isAfterChosen } = this.#job;
    const elapsedMs = Math.round(ageMs + this.#followedMs);
    const longAfterMs = Math.round(ageMs + afterMs);
    return {
      type: 'job',
      id: this.#id,
      label,
      folder,
      shell,
      longAfterMs,
      isAfterChosen,
      hash: this.#hash,
      elapsedMs,
      end,
    };
  }

  async #connect(): Promise<Socket | undefined> {
    try {
      return await connectToApp(homeFolder());
    } catch {
      return undefined;
    }
  }

  async #connectAndReport(): Promise<void> {
    const { folder, identity } = this.#job;
    if (identity) this.#hash ??= await hashOf(folder, identity);
    this.#connection = this.#connect();
    const socket = await this.#connection;
    if (this.#ended) return;

    if (socket) {
      this.#hasReachedApp = true;
      // A socket only notices that it has closed while it is being read.
      socket.resume();
      socket.on('close', () => this.#retryLater());
      writeLine(socket, this.#report());
    } else {
      if (this.#shouldStartApp && !this.#hasTriedToStartApp) this.#startApp();
      this.#retryLater();
    }
  }

  /** The next try comes early if it is time to start the app before then. */
  #retryLater(): void {
    if (this.#ended) return;
    this.#connection = undefined;
    const untilStartMs = this.#startAfterMs - this.#followedMs;
    const waitMs = untilStartMs > 0 ? Math.min(untilStartMs, RETRY_MS) : RETRY_MS;
    this.#timer = setTimeout(() => void this.#connectAndReport(), waitMs);
  }

  #startApp(): void {
    this.#hasTriedToStartApp = true;
    if (hasDisplay(process.platform, process.env)) startAppInBackground();
    else warn('There is no display, so this job is not shown.');
  }
}

// Tells the app about one job, and starts the app if need be. Nothing that goes wrong here may disturb the job.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { isEqual } from 'es-toolkit';
import { printable } from '../../shared/base/text.ts';
import { isOwnDoing, type JobNews, LONGEST_LABEL } from '../../shared/jobs/job.ts';
import { appEnvironment } from '../link/app-environment.ts';
import { connectToApp } from '../link/client.ts';
import { hasDisplay } from '../link/launch-flags.ts';
import { writeLine } from '../link/lines.ts';
import { wasQuit } from '../link/quit-flag.ts';
import { readSettings } from '../store/preferences-store.ts';
import { onlyStandard } from '../system/descriptors.ts';
import { distFolder } from '../system/dist.ts';

const RETRY_MS = 400;
/** How long a finished job waits for its result to be sent. */
const SEND_TIMEOUT_MS = 500;
const SHOWN_FIELDS = ['label', 'folder', 'usualMs', 'isAsking', 'end'] as const;

export type Report = Omit<JobNews, 'id'>;

/** Whether a job may start the app unasked. With `sidemind run`, the player has asked, and this is not checked. */
export function mayStartApp(dataFolder: string): boolean {
  return (
    hasDisplay(process.platform, process.env) &&
    !wasQuit(dataFolder) &&
    readSettings(dataFolder).comeAndGo
  );
}

/** Starts the app from a separate process, start-for-job.ts, so that we can exit without waiting. */
function startApp(result?: object): void {
  const env = {
    ...process.env,
    ...appEnvironment,
    ELECTRON_RUN_AS_NODE: '1',
    NODE_OPTIONS: '',
    SIDEMIND_RESULT: JSON.stringify(result),
  };
  const starter = spawn(process.execPath, [join(distFolder, 'start-for-job.cjs')], {
    detached: true,
    stdio: onlyStandard('ignore', 'ignore', 'ignore'),
    windowsHide: true,
    env,
  });
  starter.on('error', () => {});
}

/** Sends a last line and closes the connection, but does not wait long for an app that is stuck. */
function closeWith(socket: Socket, message: object): Promise<void> {
  writeLine(socket, message);
  return new Promise((resolve) => {
    socket.setTimeout(SEND_TIMEOUT_MS, resolve);
    socket.on('close', () => resolve());
    socket.end(resolve);
  });
}

/** Keeps a connection to the app while the job runs, and reconnects if the app restarts. */
export class Reporter {
  readonly #dataFolder: string;
  readonly #id = `${process.pid}-${performance.now()}`;
  #report: Report;
  #reportedAt = performance.now();
  #connection: Promise<Socket | undefined>;
  #timer: NodeJS.Timeout | undefined;
  /** Once the app has shown the job, a quit is the player's choice and it is not started again. */
  #hasReachedApp = false;
  #hasStartedApp = false;
  #isClosed = false;

  constructor(dataFolder: string, report: Report) {
    this.#dataFolder = dataFolder;
    this.#report = report;
    this.#connection = this.#connect();
  }

  /** The app keeps the time itself, so it is told only if something else has changed. */
  update(report: Report): void {
    const hasChanged = SHOWN_FIELDS.some((field) => !isEqual(report[field], this.#report[field]));
    this.#keep(report);
    if (hasChanged) void this.#connection.then((socket) => this.#send(socket));
  }

  /** Resolves as soon as the result is on its way. */
  async finish(report: Report): Promise<void> {
    this.#keep(report);
    const socket =
      (await this.#close()) ?? (await connectToApp(this.#dataFolder).catch(() => undefined));
    if (socket) await closeWith(socket, this.#news());
    else if (this.#shouldStartApp()) startApp(this.#news());
  }

  /** Takes the job off the list with no result, since it has turned out to be a server or an editor. */
  async withdraw(): Promise<void> {
    const socket = await this.#close();
    if (socket) await closeWith(socket, { type: 'job-withdrawn', id: this.#id });
  }

  #keep(report: Report): void {
    this.#report = report;
    this.#reportedAt = performance.now();
  }

  async #close(): Promise<Socket | undefined> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    const socket = await this.#connection;
    return socket?.destroyed ? undefined : socket;
  }

  #news(): JobNews & { type: 'job' } {
    const { label, elapsedMs, isAsking, end } = this.#report;
    const sinceMs = end || isAsking ? 0 : performance.now() - this.#reportedAt;
    return {
      ...this.#report,
      type: 'job',
      id: this.#id,
      label: printable(label, LONGEST_LABEL),
      elapsedMs: Math.round(elapsedMs + sinceMs),
    };
  }

  #shouldStartApp(): boolean {
    const { source, elapsedMs, longAfterMs, isAsking, end } = this.#news();
    const isDue = isAsking === true || elapsedMs >= longAfterMs;
    if (this.#hasReachedApp || !isDue || (end && isOwnDoing(end))) return false;
    return source === 'hook'
      ? mayStartApp(this.#dataFolder)
      : hasDisplay(process.platform, process.env);
  }

  #send(socket: Socket | undefined): void {
    if (socket && !this.#isClosed) writeLine(socket, this.#news());
  }

  async #connect(): Promise<Socket | undefined> {
    const socket = await connectToApp(this.#dataFolder).catch(() => undefined);
    if (socket) {
      this.#hasReachedApp = true;
      // A socket only notices that it has closed while it is being read.
      socket.resume().on('close', () => this.#retryLater());
      this.#send(socket);
      return socket;
    }
    if (!this.#isClosed && !this.#hasStartedApp && this.#shouldStartApp()) {
      this.#hasStartedApp = true;
      startApp();
    }
    this.#retryLater();
    return undefined;
  }

  #retryLater(): void {
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.#connection = this.#connect();
    }, RETRY_MS);
  }
}

// Tells the app about one job. Nothing that goes wrong here may reach the job.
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

/** A command that is over by then costs one connection, and no hashing. */
const FIRST_CONTACT_MS = 40;
const RETRY_MS = 400;
const LAST_WORD_MS = 500;

export interface Followed {
  readonly label: string;
  /** How long to wait before starting the app. */
  readonly afterMs: number;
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
 * Hands the slow part, starting the app, to a process that can outlive this one. It gets a pipe of
 * its own for complaints: holding ours would keep the job's reader waiting.
 */
function sendCourier(result?: JobReport): void {
  const complain = (error: unknown): void => warn(`Cannot open the window: ${causeOf(error)}.`);
  try {
    const env = {
      ...process.env,
      ...appEnvironment,
      ELECTRON_RUN_AS_NODE: '1',
      NODE_OPTIONS: '',
      SIDEMIND_RESULT: JSON.stringify(result),
    };
    spawn(process.execPath, [join(distFolder, 'start-for-job.cjs')], {
      detached: true,
      stdio: onlyStandard('ignore', 'ignore', 'pipe'),
      windowsHide: true,
      env,
    })
      .on('error', complain)
      .stderr?.on('data', (text: Buffer) => writeToStderr(text.toString()));
  } catch (error) {
    complain(error);
  }
}

export class Reporter {
  readonly #job: Followed;
  readonly #id = `${process.pid}-${Date.now()}`;
  readonly #since = process.uptime();
  #hash: string | undefined;
  #connection: Promise<Socket | undefined> | undefined;
  #timer = setTimeout(() => void this.#stayInTouch(), FIRST_CONTACT_MS);
  /** Once the app has shown the job, a quit is the player's choice and it is not started again. */
  #reached = false;
  #summoned = false;
  #ended = false;

  constructor(job: Followed) {
    this.#job = job;
  }

  /** Resolves as soon as the result is on its way, without waiting for the app. */
  async finish(end: JobEnd): Promise<void> {
    this.#ended = true;
    clearTimeout(this.#timer);
    const socket = (await this.#connection) ?? (await this.#connect());
    if (socket) {
      writeLine(socket, this.#report(end));
      await new Promise<void>((resolve) =>
        socket.setTimeout(LAST_WORD_MS, resolve).on('close', resolve).end(resolve),
      );
    } else if (this.#wantsApp && hasDisplay(process.platform, process.env)) {
      sendCourier(this.#report(end));
    }
  }

  get #followedMs(): number {
    return (process.uptime() - this.#since) * 1000;
  }

  get #wantsApp(): boolean {
    return !this.#reached && !this.#job.startsNoApp && this.#followedMs >= this.#job.afterMs;
  }

  #report(end?: JobEnd): JobReport {
    const label = printable(this.#job.label, LONGEST_LABEL);
    const { folder, shell, ageMs = 0, afterMs } = this.#job;
    const [elapsedMs, longAfterMs] = [
      Math.round(ageMs + this.#followedMs),
      Math.round(ageMs + afterMs),
    ];
    return {
      type: 'job',
      id: this.#id,
      label,
      folder,
      shell,
      longAfterMs,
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

  async #stayInTouch(): Promise<void> {
    const { createHash } = await import('node:crypto');
    const identity = this.#job.identity && [this.#job.folder, ...this.#job.identity];
    this.#hash ??= identity && createHash('sha256').update(JSON.stringify(identity)).digest('hex');
    this.#connection = this.#connect();
    const socket = await this.#connection;
    if (this.#ended) return;

    const retry = (): void => {
      this.#connection = undefined;
      const untilDue = this.#job.afterMs - this.#followedMs;
      this.#timer = setTimeout(
        () => void this.#stayInTouch(),
        untilDue > 0 ? Math.min(untilDue, RETRY_MS) : RETRY_MS,
      );
    };
    if (socket) {
      this.#reached = true;
      writeLine(socket.resume().on('close', retry), this.#report());
    } else {
      if (this.#wantsApp && !this.#summoned) this.#summon();
      retry();
    }
  }

  #summon(): void {
    this.#summoned = true;
    if (!hasDisplay(process.platform, process.env))
      warn('There is no display, so this job is not shown.');
    else sendCourier();
  }
}

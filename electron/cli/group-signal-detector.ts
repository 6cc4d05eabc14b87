import { type ChildProcess, spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';

/** How long a signal is given to end the idle shell. */
const SIGNAL_WAIT_MS = 100;

/**
 * Tells whether a signal was sent to this process alone, or to its whole process group, in which
 * case the job has it already. Node cannot tell, so we keep an idle shell in the group and see
 * whether the same signal ends it.
 */
export class GroupSignalDetector {
  #idleShell: ChildProcess | undefined;

  constructor() {
    this.#start();
  }

  /** Call this as soon as the signal arrives. */
  async wasSentToGroup(signal: NodeJS.Signals): Promise<boolean> {
    const idleShell = this.#idleShell;
    await delay(SIGNAL_WAIT_MS);
    return idleShell?.signalCode === signal;
  }

  #startAfter(ms: number): void {
    setTimeout(() => this.#start(), ms).unref();
  }

  #start(): void {
    // The shell waits for a line that never comes, and ends when our exit closes its input.
    const shell = spawn('/bin/sh', ['-c', 'trap "" INT QUIT; read line'], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: {},
    });
    // Without the shell, every signal counts as ours alone and is passed on.
    shell.on('error', () => {});
    shell.on('exit', (_code, signal) => {
      // The job may survive this signal, so we need a new shell for the next.
      if (signal) this.#startAfter(SIGNAL_WAIT_MS);
    });
    this.#idleShell = shell;
  }
}

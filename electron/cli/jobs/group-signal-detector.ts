import { type ChildProcess, spawn } from 'node:child_process';

/** A command that is over by then is spared the cost. */
const START_MS = 40;
const PATIENCE_MS = 100;

/**
 * Node does not say who sent a signal, or to whom. An idle process in our group does: if it has
 * died of the same signal, that went to the whole group, and the job has it already.
 */
export class GroupWitness {
  #idle: ChildProcess | undefined;

  constructor() {
    if (process.platform !== 'win32') setTimeout(() => this.#start(), START_MS).unref();
  }

  async alsoGot(signal: NodeJS.Signals): Promise<boolean> {
    const idle = this.#idle;
    await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return idle?.signalCode === signal;
  }

  /** It ends with us, as its input closes. */
  #start(): void {
    this.#idle = spawn('/bin/sh', ['-c', 'trap "" INT QUIT; read line'], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: {},
    })
      .on('error', () => {})
      .on(
        'exit',
        (_code, signal) => signal && setTimeout(() => this.#start(), PATIENCE_MS).unref(),
      );
  }
}

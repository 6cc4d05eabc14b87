// Runs terminal.pl, which sees what Node cannot: the terminal's state, and a Ctrl+C meant for the job.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findInstallation } from '../hook/installation.ts';
import { distFolder } from '../system/dist.ts';

/** Emits `change` when its state or the group that has the keyboard changes, and `interrupt` for Ctrl+C. */
export class Terminal extends EventEmitter<{ change: []; interrupt: [group: number] }> {
  /** `raw` gives each key straight to the program, as an editor asks for. */
  mode = 'lines';
  /** A program is waiting for what is typed. It need not be one of the job's. */
  isRead = false;

  /** Resolves once it is watching, or has found that it cannot: there may be no terminal, or no Perl. */
  async start(): Promise<void> {
    if (process.platform === 'win32') return;
    const script = join(findInstallation(distFolder).hooksFolder, 'terminal.pl');
    const perl = spawn('perl', [script], {
      stdio: ['pipe', 'pipe', 'ignore'],
      // The player's own Perl settings must not apply.
      env: { PATH: process.env.PATH },
    });
    createInterface(perl.stdout).on('line', (line) => this.#hear(line));
    // Once Perl has gone, nothing would report an answer. Hearing the mode alone clears `isRead`.
    perl.on('close', () => this.#hear(this.mode));
    await Promise.race([once(this, 'change'), once(perl, 'exit').catch(() => {})]);
  }

  /** The script prints `interrupt GROUP`, `MODE GROUP` or `MODE GROUP read`. */
  #hear(line: string): void {
    const [word = '', group, reading] = line.split(' ');
    if (word === 'interrupt') {
      this.emit('interrupt', Number(group));
    } else {
      this.mode = word;
      this.isRead = reading === 'read';
      this.emit('change');
    }
  }
}

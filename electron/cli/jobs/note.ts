// The files through which a shell's hook and the follower speak. watch.sh describes them.
import {
  accessSync,
  constants as files,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { constants, uptime } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { JobEnd } from '../../../shared/protocol/jobs.ts';
import { findProcess } from '../../system/processes.ts';
import { INTERRUPTIONS } from './run.ts';

/** What to record if a command passes after its follower has gone. */
export interface Lesson {
  readonly hash: string;
  /** Counted from when the system started, so that setting the clock does not change it. */
  readonly startedAtMs: number;
}

export const systemNowMs = (): number => uptime() * 1000;

function endOf(status: string): JobEnd {
  if (!/^\d/.test(status)) return { how: 'finished' };
  const exitCode = parseInt(status, 10);
  const bySignal = (...names: NodeJS.Signals[]): boolean =>
    names.some((name) => exitCode === 128 + constants.signals[name]);
  if (bySignal('SIGTSTP', 'SIGSTOP', 'SIGTTIN', 'SIGTTOU')) return { how: 'stopped' };
  if (bySignal(...INTERRUPTIONS)) return { how: 'interrupted', exitCode };
  return { how: exitCode === 0 ? 'passed' : 'failed', exitCode };
}

export class Note {
  readonly #path: string;
  /** PowerShell's hook writes the status into the note, which lies among other programs' files. */
  readonly #holdsStatus: boolean;
  readonly #madeAt: number;

  constructor(path: string, { holdsStatus = false } = {}) {
    this.#path = path;
    this.#holdsStatus = holdsStatus;
    const stats = statSync(path, { throwIfNoEntry: false });
    const ageMs = stats ? Date.now() - (stats.birthtimeMs || stats.mtimeMs) : 0;
    this.#madeAt = performance.now() - Math.max(0, ageMs);
  }

  get ageMs(): number {
    return performance.now() - this.#madeAt;
  }

  /** False once the hook has taken the note back, or could no longer give it a status. */
  get isUsable(): boolean {
    try {
      accessSync(dirname(this.#path), files.W_OK);
      return existsSync(this.#path);
    } catch {
      return false;
    }
  }

  /** The command's end and its age at that time, if it has ended. */
  readEnd(): { end: JobEnd; atMs: number } | undefined {
    try {
      const file = this.#holdsStatus ? this.#path : this.#statusFiles()[0];
      if (!file) return undefined;
      const status = this.#holdsStatus
        ? readFileSync(file, 'utf8')
        : file.slice(this.#path.length + 1);
      if (!status) return undefined;
      const agoMs = Math.max(0, Date.now() - statSync(file).mtimeMs);
      return { end: endOf(status), atMs: Math.max(0, this.ageMs - agoMs) };
    } catch {
      return undefined;
    }
  }

  /** Resolves when the note is written to or the time is up, and uses no CPU meanwhile. */
  async changed(timeoutMs: number): Promise<void> {
    const watcher = watch(this.#path);
    await new Promise((resolve) => {
      watcher.on('change', resolve).on('error', resolve);
      setTimeout(resolve, this.readEnd() ? 0 : timeoutMs);
    });
    watcher.close();
  }

  /** Asks the hook to clear up at the command's end, and to start a follower if there is a lesson. */
  park(lesson?: Lesson): void {
    writeFileSync(`${this.#path}-parked`, lesson ? JSON.stringify(lesson) : '');
    this.#removeNotesOfClosedShells();
  }

  /** Two followers can try this at once. The rename lets only one of them have it. */
  takeLesson(): Lesson | undefined {
    const taken = `${this.#path}-taken`;
    try {
      renameSync(`${this.#path}-parked`, taken);
      const text = readFileSync(taken, 'utf8');
      rmSync(taken);
      return text ? (JSON.parse(text) as Lesson) : undefined;
    } catch {
      return undefined;
    }
  }

  remove(): void {
    for (const file of [this.#path, ...this.#statusFiles(), `${this.#path}-parked`]) {
      rmSync(file, { force: true });
    }
  }

  #statusFiles(): string[] {
    if (this.#holdsStatus) return [];
    const prefix = `${basename(this.#path)}.`;
    const names = readdirSync(dirname(this.#path)).filter((name) => name.startsWith(prefix));
    return names.map((name) => this.#path + name.slice(prefix.length - 1));
  }

  /** A terminal that is closed on a server leaves a parked note, which no hook will clear up. */
  #removeNotesOfClosedShells(): void {
    // Git Bash names its notes by process IDs that Windows does not know.
    if (process.platform === 'win32') return;
    const folder = dirname(this.#path);
    for (const name of readdirSync(folder)) {
      const [, note, shell] = /^((\d+)-\d+)-parked$/.exec(name) ?? [];
      if (note && !findProcess(Number(shell))) new Note(join(folder, note)).remove();
    }
  }
}

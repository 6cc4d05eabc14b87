// How long commands take on this computer. The app and each job's follower all use this one file.
//
// A plain hash of a command line would let anyone who saw it guess a password in that line. So the
// file lies in the local folder, and its hashes are keyed with a secret.
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { sentence } from '../../shared/base/sentence.ts';
import {
  type CommandRuns,
  type Estimates,
  findRuns,
  mergeEstimates,
  withInterruption,
  withRun,
} from '../../shared/jobs/estimates.ts';
import { estimatesFormat } from '../../shared/formats/estimates.ts';
import { describeCause } from '../system/causes.ts';
import { errorCode } from '../system/errors.ts';
import { localFolder, makePrivateFolder } from '../system/folders.ts';
import { copiesOf, namesIn } from './copies.ts';
import { type Report, StoredFile } from './stored-file.ts';
import { readText, writeText } from './text-file.ts';

const SECRET_BYTES = 32;
/** Up to Sidemind 1.1, the estimates were in this file of the data folder, under plain hashes. */
const OLD_FILE = 'durations.json';

function secretIn(folder: string): Buffer {
  const path = join(folder, 'secret');
  if (existsSync(path)) return readFileSync(path);
  makePrivateFolder(folder);
  const draft = `${path}.${process.pid}`;
  try {
    writeText(draft, randomBytes(SECRET_BYTES));
    // Unlike a rename, this fails if another process has made its secret meanwhile.
    linkSync(draft, path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    rmSync(draft, { force: true });
  }
  return readFileSync(path);
}

/** Never throws. Trouble goes to `report`, if one is given, and at worst an estimate is lost. */
export class EstimateStore {
  readonly #dataFolder: string;
  readonly #folder: string;
  readonly #report: Report;
  readonly #file: StoredFile<Estimates>;
  #estimates: Estimates = [];
  #secret: Buffer | undefined;

  constructor(dataFolder: string, report: Report = () => {}) {
    this.#dataFolder = dataFolder;
    this.#folder = localFolder(dataFolder);
    this.#report = report;
    this.#file = new StoredFile(join(this.#folder, 'estimates.json'), report, {
      format: estimatesFormat,
      merge: mergeEstimates,
      hasManyWriters: true,
    });
    this.#reporting(() => this.#moveOldFiles());
  }

  /** Here and below, `hash` is the plain hash of a command and its folder. */
  runsOf(hash: string): CommandRuns | undefined {
    const estimates = this.#read();
    if (estimates.length === 0) return undefined;
    return this.#reporting(() => findRuns(estimates, this.#keyed(hash)));
  }

  recordPass(hash: string, ms: number): void {
    this.#reporting(() => this.#save(withRun(this.#read(), this.#keyed(hash), Math.round(ms))));
  }

  recordInterruption(hash: string): void {
    this.#reporting(() => this.#save(withInterruption(this.#read(), this.#keyed(hash))));
  }

  #keyed(hash: string): string {
    this.#secret ??= secretIn(this.#folder);
    return createHmac('sha256', this.#secret).update(hash).digest('hex');
  }

  #read(): Estimates {
    if (this.#file.hasChanged) this.#estimates = this.#file.load() ?? this.#estimates;
    return this.#estimates;
  }

  #save(estimates: Estimates): boolean {
    this.#estimates = estimates;
    return this.#file.saveNow(estimates);
  }

  #reporting<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#report(sentence('store-cannot-save', { cause: describeCause(error) }));
      return undefined;
    }
  }

  /** Takes every plain hash out of the data folder, with those in conflict copies and damaged files. */
  #moveOldFiles(): void {
    const old = join(this.#dataFolder, OLD_FILE);
    const ownNames = namesIn(this.#dataFolder).filter((name) => name.startsWith(OLD_FILE));
    const own = ownNames.map((name) => join(this.#dataFolder, name));
    for (const path of new Set([...own, ...copiesOf(old)])) {
      const text = readText(path);
      const estimates = attempt(() => estimatesFormat.parse(text));
      if (!(estimates instanceof InputError)) {
        const keyed = estimates.map((runs) => ({ ...runs, hash: this.#keyed(runs.hash) }));
        if (this.#save(mergeEstimates(this.#read(), keyed))) rmSync(path, { force: true });
      } else if (text.includes('"hash"')) {
        // A damaged file may still hold plain hashes, so it moves to the local folder, which is not synced.
        makePrivateFolder(this.#folder);
        writeText(join(this.#folder, basename(path)), text);
        rmSync(path, { force: true });
      }
    }
  }
}

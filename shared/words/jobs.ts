// A job's state in words.
import { type Sentence, sentence } from '../base/sentence.ts';
import { formatDuration } from '../base/text.ts';
import { translate } from './translate.ts';
import type { Job, JobEnd } from '../jobs/job.ts';
import { overdueAfter } from '../jobs/timing.ts';

function toNearestSecond(ms: number): string {
  // `formatDuration` rounds down.
  return formatDuration(ms + 500);
}

interface Quantity {
  readonly unit: 'kilobytes' | 'megabytes' | 'gigabytes';
  readonly amount: Sentence;
}

function inBestUnit(bytes: number): Quantity {
  if (bytes < 1e6) {
    const amount = sentence('job-download-amount', { value: bytes / 1e3, precision: 'whole' });
    return { unit: 'kilobytes', amount };
  }
  const unit = bytes < 1e9 ? 'megabytes' : 'gigabytes';
  const value = bytes / (unit === 'megabytes' ? 1e6 : 1e9);
  const precision = value < 100 ? 'tenths' : 'whole';
  return { unit, amount: sentence('job-download-amount', { value, precision }) };
}

function progressOf({ elapsedMs, usualMs, download, asking, isUnseen }: Job): Sentence {
  if (asking && isUnseen) return sentence('job-needs-you');
  const elapsed = formatDuration(elapsedMs);
  if (download) {
    const size = sentence('job-download-size', inBestUnit(download.bytes));
    const rate = sentence('job-download-rate', inBestUnit(download.perSecond));
    return sentence('job-downloading', { size, rate, elapsed });
  }
  if (usualMs === null) return sentence('job-elapsed', { elapsed });
  const id = elapsedMs > overdueAfter(usualMs) ? 'job-overdue' : 'job-on-time';
  return sentence(id, { elapsed, usual: toNearestSecond(usualMs) });
}

interface ResultArguments {
  readonly how: JobEnd['how'];
  /** Text, because a number such as Windows' 3221225477 would be printed with commas. */
  readonly exitCode: string;
  readonly duration: string;
}

function resultArguments({ how, exitCode }: JobEnd, elapsedMs: number): ResultArguments {
  return { how, exitCode: String(exitCode ?? '?'), duration: toNearestSecond(elapsedMs) };
}

/** "2:36 of about 4:10", or "passed in 4:12". */
export function jobState(job: Job): Sentence {
  if (!job.end) return progressOf(job);
  return sentence('job-result', resultArguments(job.end, job.elapsedMs));
}

/** `jobState` in the window's language. */
export function describeJob(job: Job): string {
  return translate(jobState(job));
}

/** "make 2:36 of about 4:10", or "make passed in 4:12". */
export function jobLabelAndState(job: Job): Sentence {
  const { label, end, elapsedMs } = job;
  if (!end) return sentence('job-label-and-progress', { label, progress: progressOf(job) });
  return sentence('job-label-and-result', { label, ...resultArguments(end, elapsedMs) });
}

/** "Your job passed in 4:12. Escape goes back to work." */
export function newsDuringPlay({ end, elapsedMs }: Job): Sentence {
  if (!end) return sentence('job-asks-during-play');
  return sentence('job-ended-during-play', resultArguments(end, elapsedMs));
}

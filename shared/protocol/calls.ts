// Everything the `sidemind` command may ask of the running app.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import { dealIntent } from '../play/deal.ts';
import { ENDINGS, type Job } from './jobs.ts';

/** Sent when a job connects, and once more with its end. It gets no reply. */
const jobReport = v.object({
  type: v.literal('job'),
  id: v.pipe(v.string(), v.maxLength(100)),
  label: v.string(),
  folder: v.optional(v.string()),
  /** The age at which it counts as long. */
  longAfterMs: v.optional(schema.count),
  /** The player chose that age, with `SIDEMIND_AFTER` or `--after`, so no estimate overrules it. */
  isAfterChosen: v.optional(v.boolean()),
  /** From a shell's hook: the command's processes, and whether it is an `fg`. */
  shell: v.optional(v.object({ processes: v.array(schema.count), resumes: v.boolean() })),
  hash: v.optional(schema.hash),
  elapsedMs: schema.count,
  end: v.optional(v.object({ how: v.picklist(ENDINGS), exitCode: v.optional(schema.count) })),
});

const callSchema = v.variant('type', [
  jobReport,
  // The job has turned out to be no wait, and leaves the list without a result. It gets no reply.
  v.object({ type: v.literal('job-withdrawn'), id: jobReport.entries.id }),
  v.object({
    type: v.picklist(['show', 'hide', 'toggle', 'jump', 'quit', 'history-changed', 'jobs']),
  }),
  v.object({ type: v.literal('ignore-rules-changed') }),
  // `sidemind begin` or `end` has written a file. See electron/jobs/mark-files.ts.
  v.object({ type: v.literal('marks-changed') }),
  v.object({ type: v.literal('deal'), intent: dealIntent }),
]);

export type JobReport = v.InferOutput<typeof jobReport>;
export type Call = v.InferOutput<typeof callSchema>;

export type Reply =
  | { readonly ok: true; readonly pid: number; readonly jobs?: readonly Job[] }
  | { readonly ok: false; readonly error: string; readonly badInput: boolean };

export function parseCall(line: string): Call {
  return schema.check(callSchema, schema.parseJson(line));
}

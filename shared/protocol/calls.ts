// Everything the `sidemind` command may ask of the running app.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import type { DealIntent } from '../play/deal.ts';
import { type Job, jobNewsSchema } from '../jobs/job.ts';

const callSchema = v.variant('type', [
  // News of a job, whose connection stays open until it ends. It gets no reply.
  v.object({ type: v.literal('job'), ...jobNewsSchema.entries }),
  // The job has turned out to be a server or an editor, and leaves the list. It gets no reply.
  v.object({ type: v.literal('job-withdrawn'), id: schema.text }),
  v.object({
    type: v.picklist(['show', 'hide', 'toggle', 'jump', 'quit', 'history-changed']),
  }),
  v.object({ type: v.literal('jobs'), all: v.optional(v.boolean()) }),
  v.object({ type: v.literal('ignore-rules-changed') }),
  // `sidemind begin` or `end` has written a file. See electron/link/named-wait-files.ts.
  v.object({ type: v.literal('named-waits-changed') }),
  // The intent is checked later, with the board. Its schema would load the game's rules for every job.
  v.object({ type: v.literal('deal'), intent: v.custom<DealIntent>(schema.isFields) }),
]);

export type Call = v.InferOutput<typeof callSchema>;

export type Reply =
  | { readonly ok: true; readonly pid: number; readonly jobs?: readonly Job[] }
  | { readonly ok: false; readonly error: string; readonly badInput: boolean };

export function parseCall(line: string): Call {
  return schema.check(callSchema, schema.parseJson(line));
}

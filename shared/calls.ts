// Everything the `sidemind` command may ask of the running app.
import * as v from 'valibot';
import { dealIntent } from './intent.ts';
import * as schema from './schemas.ts';

const callSchema = v.variant('type', [
  v.object({ type: v.picklist(['show', 'hide', 'toggle', 'jump', 'quit']) }),
  v.object({ type: v.literal('deal'), intent: dealIntent }),
]);

export type Call = v.InferOutput<typeof callSchema>;

export type Reply =
  | { readonly ok: true }
  | { readonly ok: false; readonly error: string; readonly badInput: boolean };

export function parseCall(line: string): Call {
  return schema.check(callSchema, schema.parseJson(line));
}

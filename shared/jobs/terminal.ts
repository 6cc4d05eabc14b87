// Which terminal a job runs in. It arrives over the socket, so each field has one narrow form.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';

const matching = (form: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(form));

/** It is empty for a job that has no terminal. */
export const terminalSchema = v.object({
  tty: v.optional(matching(/^\/dev\/[\w/]{1,30}$/)),
  /** The ID of the process that the terminal started, which is usually the shell. */
  shell: v.optional(schema.count),
  /** $WINDOWID. It may have been inherited from another terminal. */
  windowId: v.optional(schema.count),
  /** The path of tmux's socket, with no control characters, and a pane's ID such as %3. */
  tmux: v.optional(
    v.object({ socket: matching(/^\/\P{Cc}{1,200}$/u), pane: matching(/^%\d{1,9}$/) }),
  ),
});
export type TerminalAddress = v.InferOutput<typeof terminalSchema>;

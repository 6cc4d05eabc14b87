// estimates.json: how long commands usually take.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import type { Estimates } from '../jobs/estimates.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const VERSION = 1;

const storedCommand = v.object({
  hash: schema.hash,
  runsMs: v.array(schema.count),
  interruptions: v.optional(schema.count),
});
const storedFile = v.object({ commands: v.array(storedCommand) });

export const estimatesFormat: Format<Estimates> = {
  parse: (text) => schema.check(storedFile, parseVersioned(text, VERSION)).commands,
  format: (commands) => formatVersioned(VERSION, { commands }),
};

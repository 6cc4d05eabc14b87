// durations.json: how long commands usually take.
import { type Durations, durationsIn } from './command-runs.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

export { type Durations, mergeDurations, usualDuration, withRun } from './command-runs.ts';

export const durationsFormat: Format<Durations> = {
  parse: (text) => durationsIn(parseVersioned(text)),
  format: (durations) => formatVersioned(durations),
};

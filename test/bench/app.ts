// The app's benchmarks, on a private desktop. Name some of them to run only those.
import { join } from 'node:path';
import { startDesktop } from '../support/desktop.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { plainEnv } from '../support/processes.ts';
import { importing } from './importing.ts';
import { watchFocus } from './probes.ts';
import { heading } from './report.ts';
import { stillness } from './stillness.ts';
import { play, tickerWeight } from './ticker.ts';
import { endurance, history, latency, statistics } from './use.ts';
import { languages, launch, memory, puzzleMemory, rest, shortcut } from './weight.ts';

const BENCHMARKS = {
  launch,
  languages,
  memory,
  puzzleMemory,
  tickerWeight,
  play,
  rest,
  stillness,
  shortcut,
  latency,
  endurance,
  history,
  statistics,
  importing,
};

const desktop = await startDesktop();
const focus = watchFocus(desktop);
const scratch = scratchFolder();
let homes = 0;

/** The variables for an app with a data folder of its own. */
function newEnv() {
  homes += 1;
  return plainEnv(desktop.env, join(scratch, String(homes)));
}

const wanted = process.argv.slice(2);
heading('The app (where there are two figures, the second is the baseline)');
try {
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (wanted.length === 0 || wanted.includes(name)) await benchmark({ desktop, focus, newEnv });
  }
} finally {
  await focus.stop();
  await desktop.stop();
  removeFolder(scratch);
}

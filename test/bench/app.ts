// The app's benchmarks, on a private desktop. Name some of them to run only those.
import { join } from 'node:path';
import { startDesktop } from '../support/desktop.ts';
import { removeFolder, scratchFolder } from '../support/folders.ts';
import { watchFocus } from './probes.ts';
import { heading } from './report.ts';
import { endurance, history, latency, statistics } from './use.ts';
import { launch, memory, rest, shortcut } from './weight.ts';

const desktop = await startDesktop();
const focus = watchFocus(desktop);
const scratch = scratchFolder();
let homes = 0;
const { NODE_EXTRA_CA_CERTS: _, ...env } = desktop.env;
const newEnv = () => ({ ...env, SIDEMIND_HOME: join(scratch, String(homes++)) });

const wanted = process.argv.slice(2);
heading('The app (where there are two figures, the second is the baseline)');
try {
  for (const [name, benchmark] of Object.entries({
    launch,
    memory,
    rest,
    shortcut,
    latency,
    endurance,
    history,
    statistics,
  })) {
    if (wanted.length === 0 || wanted.includes(name)) await benchmark({ desktop, focus, newEnv });
  }
} finally {
  await focus.stop();
  await desktop.stop();
  removeFolder(scratch);
}

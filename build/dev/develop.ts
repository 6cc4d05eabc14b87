// The loop of `npm run dev`: wait for a save, build, and reload the page or restart the app.
import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { connectToApp } from '../../electron/link/client.ts';
import { bundleEverything, type BundleOptions, bundlePage } from '../bundler.ts';
import { DevApp } from './dev-app.ts';
import { DEV_DIST, DEV_DATA_FOLDER, prepareDevFolder } from './folder.ts';
import { watchSources } from './watch.ts';

const BUNDLE: BundleOptions = { outDir: DEV_DIST, debuggable: true, main: 'build/dev/main.ts' };

/** Files that are saved within this time of each other are built together. */
const GATHER_MS = 100;

async function refuseSecondRun(): Promise<void> {
  const other = await connectToApp(DEV_DATA_FOLDER);
  if (!other) return;
  other.destroy();
  throw new Error('`npm run dev` is already running in this folder.');
}

async function reloadPage(app: DevApp): Promise<void> {
  await bundlePage(BUNDLE);
  app.reloadPage();
  console.log('Reloaded the page.');
}

async function restartApp(app: DevApp): Promise<void> {
  await bundleEverything(BUNDLE);
  await app.stop();
  app.start();
  console.log('Started the app. Save a file to rebuild it, or press Ctrl+C to stop.');
}

export async function develop(flags: readonly string[]): Promise<never> {
  await refuseSecondRun();
  prepareDevFolder();
  const app = new DevApp(flags, () => process.exit(0));
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => void app.stop().then(() => process.exit(0)));
  }

  const saved: string[] = [];
  const saves = new EventEmitter();
  await watchSources((path) => {
    saved.push(path);
    saves.emit('save');
  });

  // This stays true after a failed build, so that no change is left out of the next one.
  let mustRestart = true;
  while (true) {
    const paths = saved.splice(0);
    mustRestart ||= !app.isRunning || paths.some((path) => !path.startsWith('renderer/'));
    try {
      await (mustRestart ? restartApp(app) : reloadPage(app));
      mustRestart = false;
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      console.log('The build failed. Save a file to try again.');
    }
    if (saved.length === 0) await once(saves, 'save');
    await delay(GATHER_MS);
  }
}

// How the npm-installed command finds its runtime. With --offline it fetches nothing.
import { checkDebianPackages, RUNTIME_PACKAGES } from './debian.js';
import { findRuntime, installedRuntime } from './runtime.js';
import { main } from './shell.js';

await main(() => {
  let runtime = installedRuntime();
  if (!runtime) {
    if (process.argv.includes('--offline')) {
      throw new Error('No Electron runtime is installed yet; run `sidemind` once to fetch it.');
    }
    checkDebianPackages(RUNTIME_PACKAGES);
    runtime = findRuntime(checkDebianPackages);
  }
  console.log(runtime.executable);
});

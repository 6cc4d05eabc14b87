// The hook runs this with an AppImage's binary, to reach the command inside that image. The image is
// mounted in a new place each time, so no start-up line could name the command itself.
import { createRequire } from 'node:module';

// Drops the `--no-sandbox` that the hook passes as our first argument. It is there only to stop the
// image's start-up script from adding that flag before this file's name, where Node would refuse it.
process.argv.splice(2, 1);
createRequire(process.execPath)('./resources/app.asar/dist/cli.cjs');

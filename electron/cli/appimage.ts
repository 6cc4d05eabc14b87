// The hook runs this with an AppImage's binary, to reach the command inside that image. The image is
// mounted in a new place each time, so no start-up line could name the command itself.
import { createRequire } from 'node:module';

// The first argument is for the image's own start-up script; see electron/hook/installation.ts.
process.argv.splice(2, 1);
createRequire(process.execPath)('./resources/app.asar/dist/cli.cjs');

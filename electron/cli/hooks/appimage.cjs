// Runs the command inside an AppImage, which is mounted in a new place each time that it starts.
const { dirname, join } = require('node:path');

require(join(dirname(process.execPath), 'resources/app.asar/dist/cli.cjs'));

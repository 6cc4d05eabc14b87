// `npm start`: runs the built app in the foreground.
import { prepareElectron, runElectron } from './run-electron.ts';
import { main, root } from './setup/shell.js';

await main(() => {
  const app = runElectron({
    executable: prepareElectron(),
    folder: root,
    flags: process.argv.slice(2),
    command: 'npm start',
  });
  process.on('SIGTERM', () => app.kill());
  app.on('exit', (code) => process.exit(code ?? 1));
});

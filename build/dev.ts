// `npm run dev`: runs a debuggable build, and keeps it up to date as files are saved.
// Anything after `--` goes to Electron, as in `npm run dev -- --inspect-brk`.
import { generateCatalogue } from './catalogue.ts';
import { main } from './setup/shell.js';

await main(async () => {
  // The rest imports some of the app's own code, which in a new clone has no catalogue yet.
  generateCatalogue();
  const { develop } = await import('./dev/develop.ts');
  await develop(process.argv.slice(2));
});

// `npm run build`: writes the generated files, and bundles the app and the command into dist/.
import { join } from 'node:path';
import { bundleEverything } from './bundler.ts';
import { generateLayerRules } from './layer-rules.ts';
import { root } from './setup/shell.js';

await generateLayerRules();
await bundleEverything({ outDir: join(root, 'dist'), debuggable: false, main: 'electron/main.ts' });

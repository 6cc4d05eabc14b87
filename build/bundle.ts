// Bundles the app and the command into dist/, dependencies included.
import { chmodSync, copyFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { generateCatalogue } from './catalogue.ts';
import { root } from './setup/shell.js';

const dist = join(root, 'dist');
const common = { configFile: false, logLevel: 'warn', publicDir: false } as const;

/** CommonJS starts faster than ES modules, and a sandboxed preload can be nothing else. */
function forNode(name: string, source: string): InlineConfig {
  return {
    ...common,
    root,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      minify: true,
      outDir: dist,
      emptyOutDir: false,
      license: { fileName: `licences/${name}.md` },
      rolldownOptions: {
        input: { [name]: source },
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: `${name}-[name].cjs`,
        },
      },
    },
  };
}

const renderer: InlineConfig = {
  ...common,
  root: join(root, 'renderer'),
  worker: { format: 'es' },
  build: {
    target: 'chrome140',
    outDir: join(dist, 'renderer'),
    emptyOutDir: false,
    license: { fileName: 'licences.md' },
    modulePreload: false,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
};

generateCatalogue();
rmSync(dist, { recursive: true, force: true });
await Promise.all(
  [
    forNode('main', 'electron/main.ts'),
    forNode('history-worker', 'electron/store/history-worker.ts'),
    forNode('preload', 'electron/preload.ts'),
    forNode('cli', 'electron/cli/sidemind.ts'),
    forNode('start-for-job', 'electron/cli/start-for-job.ts'),
    renderer,
  ].map((config) => build(config)),
);
cpSync(join(root, 'electron/cli/hooks'), join(dist, 'hooks'), { recursive: true });
chmodSync(join(dist, 'cli.cjs'), 0o755);
// Vite lists the code that it bundles, but not the fonts.
for (const font of readdirSync(join(root, 'node_modules/@fontsource'))) {
  copyFileSync(
    join(root, 'node_modules/@fontsource', font, 'LICENSE'),
    join(dist, `licences/${font}.txt`),
  );
}
for (const size of [32, 256]) {
  copyFileSync(join(root, `build/icons/${size}x${size}.png`), join(dist, `icon-${size}.png`));
}

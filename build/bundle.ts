// Bundles the app and the command into dist/, dependencies included.
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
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
    modulePreload: false,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
  },
};

/** What is bundled takes its licence with it. */
function licences(): string {
  const fonts = ['@fontsource/atkinson-hyperlegible-next', '@fontsource/pixelify-sans'];
  const code = [
    'lit',
    'valibot',
    'atomically',
    'stubborn-fs',
    'stubborn-utils',
    'when-exit',
    'commander',
    'x11',
  ];
  const spawning = [
    'cross-spawn',
    'which',
    'isexe',
    'path-key',
    'shebang-command',
    'shebang-regex',
  ];
  return [...fonts, ...code, ...spawning]
    .map((name) => {
      const folder = join(root, 'node_modules', name);
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? 'LICENSE';
      return `${name}\n\n${readFileSync(join(folder, file), 'utf8')}`;
    })
    .join('\n\n');
}

rmSync(dist, { recursive: true, force: true });
await Promise.all(
  [
    forNode('main', 'electron/main.ts'),
    forNode('preload', 'electron/preload.ts'),
    forNode('cli', 'electron/cli/sidemind.ts'),
    forNode('courier', 'electron/cli/courier.ts'),
    renderer,
  ].map((config) => build(config)),
);
chmodSync(join(dist, 'cli.cjs'), 0o755);
writeFileSync(join(dist, 'LICENSES.txt'), licences());
for (const size of [32, 256]) {
  copyFileSync(join(root, `build/icons/${size}x${size}.png`), join(dist, `icon-${size}.png`));
}

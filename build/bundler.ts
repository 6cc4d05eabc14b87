// Bundles the app and the command with Vite, dependencies included.
import {
  chmodSync,
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { generateCatalogue } from './catalogue.ts';
import { root } from './setup/shell.js';

export interface BundleOptions {
  readonly outDir: string;
  /** Unminified, with source maps and Lit's own warnings. */
  readonly debuggable: boolean;
  /** The source file that Electron's main process starts with. */
  readonly main: string;
}

/** Each becomes NAME.cjs, as `main` does. */
const NODE_ENTRIES = {
  preload: 'electron/preload.ts',
  'history-worker': 'electron/store/history-worker.ts',
  cli: 'electron/cli/sidemind.ts',
  'start-for-job': 'electron/cli/start-for-job.ts',
  'hooks/appimage': 'electron/cli/appimage.ts',
};

/** The x11 library loads its key names and its own X server only if asked, and we never ask. */
const UNUSED_PARTS_OF_X11 = /^\.\/(keysyms|xserver)$/;

const BOARD_PAGE = 'index.html';
const TICKER_PAGE = 'ticker/index.html';

const COMMON = { configFile: false, logLevel: 'warn', publicDir: false } as const;

/** The maps are inline because the app serves its page no other kind of file. */
const DEBUGGABLE = { minify: false, sourcemap: 'inline', chunkSizeWarningLimit: Infinity } as const;

function nodeConfig(name: string, source: string, options: BundleOptions): InlineConfig {
  return {
    ...COMMON,
    root,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node20',
      minify: true,
      outDir: options.outDir,
      emptyOutDir: false,
      license: { fileName: `licences/${name}.md` },
      rolldownOptions: {
        input: { [name]: source },
        external: ['electron', UNUSED_PARTS_OF_X11],
        output: {
          // CommonJS starts faster than ES modules, and a sandboxed preload can be nothing else.
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: `${name}-[name].cjs`,
        },
      },
      ...(options.debuggable && DEBUGGABLE),
    },
  };
}

function pageConfig(page: string, { outDir, debuggable }: BundleOptions): InlineConfig {
  return {
    ...COMMON,
    root: join(root, 'renderer'),
    worker: { format: 'es' },
    resolve: { conditions: ['module', 'browser', debuggable ? 'development' : 'production'] },
    build: {
      target: 'chrome140',
      outDir: join(outDir, 'renderer'),
      emptyOutDir: page === BOARD_PAGE,
      // The ticker has no library that the board lacks.
      license: page === BOARD_PAGE && { fileName: 'licences.md' },
      modulePreload: false,
      rolldownOptions: { input: join(root, 'renderer', page) },
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      ...(debuggable && DEBUGGABLE),
    },
  };
}

function copyAssets(outDir: string): void {
  cpSync(join(root, 'electron/hook/scripts'), join(outDir, 'hooks'), { recursive: true });
  for (const size of [32, 256]) {
    copyFileSync(join(root, `build/icons/${size}x${size}.png`), join(outDir, `icon-${size}.png`));
  }
  // Vite lists the licences of the code that it bundles, but not of the fonts.
  const fonts = join(root, 'node_modules/@fontsource');
  for (const font of readdirSync(fonts)) {
    copyFileSync(join(fonts, font, 'LICENSE'), join(outDir, `licences/${font}.txt`));
  }
}

/** The file that npm puts on the PATH. Its first line names what runs it, also on Windows. */
function writeCommand(outDir: string): void {
  const folders = ['/bin', ...(process.env.PATH ?? '').split(delimiter)];
  const bash = folders.map((folder) => join(folder, 'bash')).find((path) => existsSync(path));
  const script = readFileSync(join(root, 'electron/hook/sidemind.bash'), 'utf8');
  const text =
    bash && process.platform !== 'win32'
      ? script.replace('@BASH@', bash)
      : "#!/usr/bin/env node\nimport('./cli.cjs');\n";
  writeFileSync(join(outDir, 'sidemind'), text, { mode: 0o755 });
}

/** Bundles only what the windows load. */
export async function bundlePage(options: BundleOptions): Promise<void> {
  // Built together, they would share a style sheet, and the themes would no longer come last.
  for (const page of [BOARD_PAGE, TICKER_PAGE]) await build(pageConfig(page, options));
}

/** Replaces all that is in `outDir`. */
export async function bundleEverything(options: BundleOptions): Promise<void> {
  generateCatalogue();
  rmSync(options.outDir, { recursive: true, force: true });
  const entries = Object.entries({ main: options.main, ...NODE_ENTRIES });
  const builds = [
    ...entries.map(([name, source]) => build(nodeConfig(name, source, options))),
    bundlePage(options),
  ];
  // If one fails, the others must finish before anything builds into this folder again.
  await Promise.allSettled(builds);
  await Promise.all(builds);
  chmodSync(join(options.outDir, 'cli.cjs'), 0o755);
  writeCommand(options.outDir);
  copyAssets(options.outDir);
  // This loads the English module, which has only just been generated.
  const { allTranslations, writeTranslations } = await import('./translations.ts');
  writeTranslations(options.outDir, allTranslations());
}

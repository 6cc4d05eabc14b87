// Tells which of the app's source files have been saved.
import { basename, join, relative } from 'node:path';
import { createServer, normalizePath } from 'vite';
import { GENERATED_FILE } from '../catalogue.ts';
import { root } from '../setup/shell.js';

/** Editors and `tsc` write files of their own among the sources. */
function isSource(path: string): boolean {
  if (path === GENERATED_FILE || basename(path).startsWith('.')) return false;
  return /\.(ts|css|html|json|ftl|sh|bash|zsh|fish|ps1)$/.test(path);
}

/** `onSave` gets a path such as `renderer/main.ts`, also for a file that is added or removed. */
export async function watchSources(onSave: (path: string) => void): Promise<void> {
  // Only this server's file watcher is used, and it opens no port. Node's own recursive watcher
  // can lose track of a file that an editor saves by renaming another over it.
  const { watcher } = await createServer({
    configFile: false,
    logLevel: 'warn',
    root: join(root, 'renderer'),
    server: { middlewareMode: true, ws: false, hmr: false },
    optimizeDeps: { noDiscovery: true },
  });
  watcher.add([join(root, 'electron'), join(root, 'shared')]);
  watcher.on('all', (_event, path) => {
    if (isSource(path)) onSave(normalizePath(relative(root, path)));
  });
}

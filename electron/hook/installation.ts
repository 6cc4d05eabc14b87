// Where this copy of Sidemind keeps its hooks, and how a shell runs its command.
import { dirname, join } from 'node:path';
import { ownExecutable } from '../link/launch-flags.ts';
import { findDataFolder, localFolder } from '../system/folders.ts';

export interface Installation {
  readonly platform: string;
  readonly hooksFolder: string;
  /** The words that run `sidemind`. */
  readonly command: readonly string[];
  /** npm may install the package again somewhere else, so a shell has to look for it. */
  readonly isFromNpm?: true;
  /** An AppImage's files vanish when it exits, so `hooksFolder` is a copy of `hooksInside`. */
  readonly appImage?: { readonly file: string; readonly hooksInside: string };
}

type Running = Pick<NodeJS.Process, 'env' | 'execPath' | 'versions'> & { platform: string };

/** Where an installed package has its `sidemind` script, from its resources folder. */
function packagedScript(platform: string): string {
  if (platform === 'darwin') return 'bin/sidemind';
  if (platform === 'win32') return '../bin/sidemind.cmd';
  return '../sidemind';
}

export function findInstallation(dist: string, running: Running = process): Installation {
  const { platform, env, execPath, versions } = running;
  if (!dirname(dist).endsWith('.asar')) {
    // The app runs on Electron, and does not know where Node is.
    const command = [versions.electron ? 'node' : execPath, join(dist, 'cli.cjs')];
    return { platform, hooksFolder: join(dist, 'hooks'), command, isFromNpm: true };
  }

  // A shell cannot read inside the app's archive, so an installed package has its hooks beside it.
  const resources = join(dist, '../..');
  const hooksInside = join(resources, 'hooks');
  const file = ownExecutable(env, execPath);
  if (file === execPath) {
    const command = [join(resources, packagedScript(platform))];
    return { platform, hooksFolder: hooksInside, command };
  }

  const hooksFolder = join(localFolder(findDataFolder(env, platform), env, platform), 'hooks');
  const script = join(hooksFolder, 'appimage.cjs');
  // Unless --no-sandbox is among the arguments, the image's start-up script may add it as the first,
  // where Node refuses it. So we pass it after our script, and cli/appimage.ts drops it.
  const command = ['/usr/bin/env', 'ELECTRON_RUN_AS_NODE=1', file, script, '--no-sandbox'];
  return { platform, hooksFolder, command, appImage: { file, hooksInside } };
}

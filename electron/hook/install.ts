// Installs and removes the shell hook, for `sidemind init` and for the switch in Settings.
import { cpSync, existsSync, lstatSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure } from '../../shared/base/refusal.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { printablePath } from '../../shared/base/text.ts';
import { describeCause } from '../system/causes.ts';
import { distFolder } from '../system/dist.ts';
import { makePrivateFolder } from '../system/folders.ts';
import { findInstallation, type Installation } from './installation.ts';
import { loadsHook } from './new-shell.ts';
import {
  bashLoginFile,
  type Host,
  likeliestShell,
  otherFilesOf,
  type ShellName,
  startUpOf,
} from './shells.ts';
import { readHookLine, setHookLine } from './start-up-file.ts';
import { forBashAlone, hookScript, quoteFor } from './start-up-line.ts';

interface Edit {
  readonly file: string;
  readonly isChanged: boolean;
  /** The other files that were changed in the same way. */
  readonly others: readonly string[];
}

export interface HookStatus {
  /** The shell's name, to show. */
  readonly shell: string;
  readonly file: string;
  readonly isInstalled: boolean;
}

/** Makes the change. If that fails, it throws a `Failure` that names the file. */
function changing<Result>(file: string, change: () => Result): Result {
  try {
    return change();
  } catch (error) {
    const cause = describeCause(error);
    throw new Failure(sentence('hook-cannot-change', { file: printablePath(file), cause }));
  }
}

function lineFor(shell: ShellName, file: string, installation: Installation): string {
  const { startUpLine } = hookScript(shell, installation);
  return basename(file) === '.profile' ? forBashAlone(startUpLine) : startUpLine;
}

export async function installHook(
  shell: ShellName,
  host: Host = process,
  installation = findInstallation(distFolder),
): Promise<Edit> {
  const { file, obstacle } = await startUpOf(shell, host);
  if (obstacle) throw new Failure(obstacle);
  const { appImage, hooksFolder } = installation;
  if (appImage) {
    changing(hooksFolder, () => {
      makePrivateFolder(dirname(hooksFolder));
      cpSync(appImage.hooksInside, hooksFolder, { recursive: true });
    });
  }
  const addTo = (path: string): boolean =>
    changing(path, () => setHookLine(path, lineFor(shell, path, installation)));
  const checkLoads = async (path: string, { isLogin }: { isLogin: boolean }): Promise<void> => {
    // A shell that cannot be asked gives undefined, which is not a failure.
    if ((await loadsHook(shell, host, isLogin)) !== false) return;
    throw new Failure(sentence('hook-not-loaded', { file: printablePath(path) }));
  };
  const isChanged = addTo(file);
  // macOS's terminals open login shells.
  await checkLoads(file, { isLogin: host.platform === 'darwin' });

  // tmux and ssh open login shells, whose start-up file may not load .bashrc.
  const loginFile = shell === 'bash' ? bashLoginFile(host) : undefined;
  const isLogin = true;
  if (!loginFile || (await loadsHook(shell, host, isLogin)) !== false)
    return { file, isChanged, others: [] };
  addTo(loginFile);
  await checkLoads(loginFile, { isLogin });
  return { file, isChanged, others: [loginFile] };
}

/** An AppImage can be replaced by a newer one, so the copies of its hooks are brought up to date. */
export function refreshHookCopies(
  dataFolder: string,
  installation = findInstallation(distFolder),
): void {
  const { appImage, hooksFolder } = installation;
  if (!appImage) return;
  // A start-up line from Sidemind 1.1 names a copy in the data folder.
  const copies = [hooksFolder, join(dataFolder, 'hooks')];
  for (const copy of copies.filter((folder) => existsSync(join(folder, 'appimage.cjs')))) {
    try {
      cpSync(appImage.hooksInside, copy, { recursive: true });
    } catch {
      // The next start tries again.
    }
  }
}

/** Returns whether the file had our line. */
function removeFrom(file: string): boolean {
  const isChanged = changing(file, () => setHookLine(file, undefined));
  // Even an empty .bash_profile keeps bash from reading .profile.
  if (isChanged && basename(file) === '.bash_profile' && lstatSync(file).size === 0) {
    changing(file, () => rmSync(file));
  }
  return isChanged;
}

export async function removeHook(shell: ShellName, host: Host = process): Promise<Edit> {
  const { file } = await startUpOf(shell, host);
  return {
    file,
    isChanged: removeFrom(file),
    others: otherFilesOf(shell, host).filter(removeFrom),
  };
}

export function isInstalledIn(file: string, shell: ShellName): boolean {
  const installation = findInstallation(distFolder);
  try {
    const line = readHookLine(file);
    // Nothing can find an AppImage that was moved or replaced, so its old line does not count.
    const { appImage } = installation;
    return line !== undefined && (!appImage || line.includes(quoteFor(shell, appImage.file)));
  } catch {
    // Installing says what is wrong with the file.
    return false;
  }
}

/** Undefined if the user's shell has no hook, or cannot be asked for its start-up file. */
export async function hookStatus(): Promise<HookStatus | undefined> {
  const shell = await likeliestShell();
  if (!shell) return undefined;
  const startUp = await startUpOf(shell).catch(() => undefined);
  if (!startUp) return undefined;
  const name = shell === 'powershell' || shell === 'pwsh' ? 'PowerShell' : shell;
  return { shell: name, file: startUp.file, isInstalled: isInstalledIn(startUp.file, shell) };
}

/** Throws a `Failure` that says why, if it cannot be done. */
export async function setHookInstalled(on: boolean): Promise<void> {
  const shell = await likeliestShell();
  if (!shell) throw new Failure(sentence('hook-unknown-shell'));
  if (on) await installHook(shell);
  else await removeHook(shell);
}

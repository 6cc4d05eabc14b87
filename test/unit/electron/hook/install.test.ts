// Installing the hook, as a function of the platform. Small scripts stand in for the shells.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { root } from '../../../../build/setup/shell.js';
import {
  hookStatus,
  installHook,
  refreshHookCopies,
  removeHook,
  setHookInstalled,
} from '../../../../electron/hook/install.ts';
import { findInstallation } from '../../../../electron/hook/installation.ts';
import { likeliestShell, usersShell } from '../../../../electron/hook/shells.ts';
import { hookScript } from '../../../../electron/hook/start-up-line.ts';
import { Failure } from '../../../../shared/base/refusal.ts';
import { localFolder } from '../../../../electron/system/folders.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

let home;
beforeEach(() => {
  home = scratchFolder();
});
afterEach(() => {
  vi.unstubAllEnvs();
  removeFolder(home);
});

const hostOn = (platform, env = {}) => ({ platform, env: { HOME: home, PATH: home, ...env } });

function writeProgram(name, ...lines) {
  const script = lines.map((line) => `printf '%s\\r\\n' '${line}'`).join('\n');
  writeFileSync(join(home, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

test('on Windows the shell is PowerShell, but in Git Bash', () => {
  expect(usersShell(hostOn('win32'))).toBe('powershell');
  expect(usersShell(hostOn('win32', { MSYSTEM: 'MINGW64' }))).toBe('bash');
});

test('on Windows, PowerShell’s line and hook are ASCII, and bash’s paths have slashes', () => {
  const hooksFolder = String.raw`C:\Users\Zoë’s\hooks`;
  const installation = { platform: 'win32', hooksFolder, command: [hooksFolder], isFromNpm: true };
  const hook = readFileSync(join(root, 'electron/hook/scripts/hook.ps1'), 'utf8');
  expect(hookScript('powershell', installation).startUpLine + hook).toMatch(/^[\n -~]+$/);
  expect(hookScript('bash', installation).startUpLine).toContain('C:/Users/Zoë’s/hooks/hook.bash');
});

describe.skipIf(process.platform === 'win32')('where scripts can run', () => {
  test('with no SHELL, the account’s shell is taken', () => {
    const named = usersShell(hostOn('linux', { SHELL: userInfo().shell }));
    expect(usersShell(hostOn('linux'))).toBe(named);
    expect(usersShell(hostOn('linux', { SHELL: '/bin/tcsh' }))).toBeUndefined();
  });

  test('the switch installs and removes the hook, and says why it cannot', async () => {
    // It is not installed, so it cannot be asked anything.
    vi.stubEnv('SHELL', join(home, 'zsh'));
    vi.stubEnv('ZDOTDIR', home);
    const file = join(home, '.zshrc');
    for (const isInstalled of [true, false]) {
      await setHookInstalled(isInstalled);
      expect(await hookStatus()).toEqual({ shell: 'zsh', file, isInstalled });
    }
    rmSync(file);
    mkdirSync(file);
    await expect(setHookInstalled(true)).rejects.toThrow('.zshrc: it is a folder.');
    vi.stubEnv('SHELL', '/bin/tcsh');
    expect(await hookStatus()).toBeUndefined();
    await expect(setHookInstalled(true)).rejects.toThrow(Failure);
  });

  test.for(['Restricted', 'AllSigned'])(
    'under the policy %s, nothing is written',
    async (policy) => {
      writeProgram('powershell', join(home, 'profile.ps1'), policy);
      await expect(installHook('powershell', hostOn('win32'))).rejects.toThrow(
        'Set-ExecutionPolicy -Scope CurrentUser RemoteSigned',
      );
      expect(readdirSync(home)).toEqual(['powershell']);
      expect((await removeHook('powershell', hostOn('win32'))).isChanged).toBe(false);
    },
  );

  test.for([
    ['powershell', String.raw`C:\Program Files\WindowsPowerShell\Modules`, '5.ps1'],
    ['powershell', String.raw`C:\Program Files\SQL Server\Tools\PowerShell\Modules`, '5.ps1'],
    ['powershell', String.raw`C:\a;C:\Program Files\PowerShell\Modules;C:\WindowsApps\b`, '7.ps1'],
    ['pwsh', '', '7.ps1'],
  ])('%s with the modules %s has the profile %s', async ([shell, PSModulePath, profile]) => {
    writeProgram('powershell', join(home, '5.ps1'), 'RemoteSigned');
    writeProgram('pwsh', join(home, '7.ps1'), 'RemoteSigned');
    const host = hostOn('win32', { PSModulePath, ProgramFiles: String.raw`C:\Program Files` });
    expect(await installHook(shell, host)).toEqual({
      file: join(home, profile),
      isChanged: true,
      others: [],
    });
  });

  test('on Windows the app prefers PowerShell 7, if it is there', async () => {
    expect(await likeliestShell(hostOn('win32'))).toBe('powershell');
    writeProgram('where', 'pwsh.exe');
    expect(await likeliestShell(hostOn('win32'))).toBe('pwsh');
  });

  test.for([
    ['3.2.57', false],
    ['4.3.48', false],
    ['4.4.20', true],
    ['5.0.17', true],
  ])('bash %s gets the hook: %s', async ([version, isFit]) => {
    writeProgram('bash', `GNU bash, version ${version}(1)-release`);
    // Asked whether it has the hook, it says yes.
    appendFileSync(join(home, 'bash'), '[ "$1" = --version ] || exit 42\n');
    const installing = installHook('bash', hostOn('darwin', { SHELL: join(home, 'bash') }));
    if (isFit) await installing;
    else await expect(installing).rejects.toThrow('needs bash 4.4 or later');
    expect(existsSync(join(home, '.bash_profile'))).toBe(isFit);
  });

  test('on macOS, bash’s hook never switches .profile off, and sh can still read it', async () => {
    const host = hostOn('darwin', { SHELL: '/bin/zsh' });
    await installHook('bash', host);
    await removeHook('bash', host);
    expect(readdirSync(home)).toEqual([]);
    const file = join(home, '.profile');
    writeFileSync(file, 'A=1\n');
    const installation = findInstallation(join(root, 'dist'));
    expect(await installHook('bash', host, installation)).toEqual({
      file,
      isChanged: true,
      others: [],
    });
    const sourced = (shell, flags, script) =>
      execFileSync(shell, flags, { input: `. ${file}\n${script}\n`, stdio: 'pipe' }).toString();
    expect(sourced('sh', ['-e'], 'echo $A')).toBe('1\n');
    expect(sourced('bash', ['--norc', '-i'], 'echo ${__sidemind_watch[1]}')).toContain('watch.sh');
  });

  test('the app’s own line names Node, the package’s script, or the AppImage', async () => {
    const app = { platform: 'linux', env: {}, versions: { electron: '45.0.0' } };
    const npm = findInstallation('/lib/dist', { ...app, execPath: '/cache/electron' });
    expect(npm.command).toEqual(['node', '/lib/dist/cli.cjs']);

    const mount = join(home, 'mount');
    const dist = join(mount, 'resources/app.asar/dist');
    const packaged = { ...app, execPath: join(mount, 'sidemind-app') };
    expect(findInstallation(dist, packaged).command).toEqual([join(mount, 'sidemind')]);

    const APPIMAGE = join(home, 'Sidemind.AppImage');
    const env = {
      APPIMAGE,
      APPDIR: mount,
      SIDEMIND_HOME: join(home, 'data'),
      XDG_STATE_HOME: home,
    };
    mkdirSync(join(mount, 'resources/hooks'), { recursive: true });
    writeFileSync(join(mount, 'resources/hooks/hook.bash'), 'echo "${__sidemind_watch[@]}"');
    writeFileSync(APPIMAGE, '');
    const image = findInstallation(dist, { ...packaged, env });
    const { file } = await installHook('bash', hostOn('linux', { SHELL: '/bin/zsh' }), image);
    rmSync(mount, { recursive: true });
    const loaded = () => execFileSync('bash', [file], { encoding: 'utf8' });
    expect(loaded()).toContain(
      `${APPIMAGE} ${localFolder(env.SIDEMIND_HOME, env)}/hooks/appimage.cjs`,
    );
    rmSync(APPIMAGE);
    expect(loaded()).toBe('');
  });
});

test('an AppImage brings its copies of the hooks up to date, also one in the data folder', () => {
  const [hooksInside, hooksFolder, old] = ['inside', 'local', 'data/hooks'].map((name) =>
    join(home, name),
  );
  for (const folder of [hooksInside, hooksFolder, old]) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'appimage.cjs'), folder);
  }
  refreshHookCopies(join(home, 'data'), { hooksFolder, appImage: { hooksInside } });
  for (const copy of [hooksFolder, old]) {
    expect(readFileSync(join(copy, 'appimage.cjs'), 'utf8')).toBe(hooksInside);
  }
});

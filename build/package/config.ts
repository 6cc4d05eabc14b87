// The settings for electron-builder.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { AfterPackContext, Configuration } from 'electron-builder';
import { APP_ID } from '../../electron/system/identity.ts';
import { translatedLanguages } from '../catalogue.ts';
import type { Runtime } from '../setup/runtime.js';
import { root } from '../setup/shell.js';
import { chromiumLocales } from './languages.ts';

export const packaging = join(root, 'build/package');
export const release = join(root, 'release');

/** The console command has the name `sidemind`, so on Linux the binary takes another. */
const LINUX_BINARY = 'sidemind-app';

/** Where the command's script goes, and the paths from there to the binary and the app's archive. */
const MAC_COMMAND = {
  script: 'Sidemind.app/Contents/Resources/bin/sidemind',
  binary: '../../MacOS/Sidemind',
  archive: '../app.asar',
};
const LINUX_COMMAND = { script: 'sidemind', binary: LINUX_BINARY, archive: 'resources/app.asar' };

/** Windows has ready-made scripts instead, in windows/. */
function addCommand({ electronPlatformName, appOutDir }: AfterPackContext): void {
  if (electronPlatformName === 'win32') return;
  const { script, binary, archive } =
    electronPlatformName === 'darwin' ? MAC_COMMAND : LINUX_COMMAND;
  const template = readFileSync(join(packaging, 'sidemind.sh'), 'utf8');
  const text = template.replaceAll('@BINARY@', binary).replaceAll('@ARCHIVE@', archive);
  const path = join(appOutDir, script);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}

/** The official runtime is left to electron-builder, which fetches one for each architecture. */
function runtimeSettings({ official, folder }: Runtime): Configuration {
  if (official) return {};
  const version = readFileSync(join(folder, 'version'), 'utf8').trim();
  return { electronDist: folder, electronVersion: version.replace(/^v/, '') };
}

export function builderConfig(runtime: Runtime, suffix: string): Configuration {
  return {
    appId: APP_ID,
    productName: 'Sidemind',
    artifactName: `sidemind-\${version}-\${os}-\${arch}${suffix}.\${ext}`,
    directories: { output: release, buildResources: 'build/icons' },
    files: ['dist/**', 'LICENSE', '!node_modules/**', '!dist/hooks', '!dist/sidemind'],
    extraResources: [{ from: 'dist/hooks', to: 'hooks' }],
    // Everything is bundled, so there are no modules to collect or rebuild.
    beforeBuild: () => Promise.resolve(false),
    afterPack(context) {
      addCommand(context);
      // A runtime given as a folder is copied whole, Electron's demo app included.
      const resources = context.packager.getResourcesDir(context.appOutDir);
      rmSync(join(resources, 'default_app.asar'), { force: true });
    },
    publish: null,
    electronLanguages: chromiumLocales(translatedLanguages(), process.platform),
    ...runtimeSettings(runtime),
    // docs/installing.md gives the reasons.
    electronFuses: {
      runAsNode: true,
      enableCookieEncryption: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      resetAdHocDarwinSignature: true,
    },
    // The legacy toolset needs FUSE 2, and always turns the sandbox off.
    toolsets: { appimage: '1.0.3' },
    linux: { executableName: LINUX_BINARY, icon: 'build/icons', category: 'Game;LogicGame' },
    win: {
      icon: 'build/icons/icon.ico',
      extraFiles: [{ from: join(packaging, 'windows'), to: 'bin', filter: ['!*.nsh'] }],
    },
    nsis: { include: join(packaging, 'windows/installer.nsh') },
    mac: {
      icon: 'build/icons/icon.icns',
      category: 'public.app-category.puzzle-games',
      identity: null,
    },
  };
}

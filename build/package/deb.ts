// Makes the .deb from electron-builder's unpacked app. Its own deb target has to download a tool,
// which not every network allows.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import manifest from '../../package.json';
import { RUNTIME_PACKAGES } from '../setup/debian.js';
import { root, run } from '../setup/shell.js';
import { allTranslations } from '../translations.ts';
import { packaging, release } from './config.ts';
import { translateEntry } from './languages.ts';

const METAINFO = 'app.sidemind.Sidemind.metainfo.xml';

/** The file that tells dpkg what the package is and needs. */
function control(architecture: string, kilobytes: number): string {
  // Newer releases renamed these two libraries, so either name will do.
  const depends = RUNTIME_PACKAGES.map((name) =>
    /gtk|asound/.test(name) ? `${name}t64 | ${name}` : name,
  );
  return `Package: sidemind
Version: ${manifest.version}
Architecture: ${architecture}
Maintainer: ${manifest.author}
Installed-Size: ${kilobytes}
Depends: ${depends.join(', ')}
Recommends: libnotify4
Suggests: speech-dispatcher, espeak-ng
Section: games
Priority: optional
Description: ${manifest.description}
`;
}

/** Puts each file in `stage`, at the path that it is to have once installed. */
function layOutFiles(unpacked: string, stage: string): void {
  const copy = (from: string, to: string): void =>
    cpSync(from, join(stage, to), { recursive: true });
  copy(unpacked, 'usr/lib/sidemind');
  const entry = readFileSync(join(packaging, 'linux/sidemind.desktop'), 'utf8');
  const applications = join(stage, 'usr/share/applications');
  mkdirSync(applications, { recursive: true });
  writeFileSync(join(applications, 'sidemind.desktop'), translateEntry(entry, allTranslations()));
  copy(join(packaging, 'linux', METAINFO), `usr/share/metainfo/${METAINFO}`);
  copy(join(root, 'LICENSE'), 'usr/share/doc/sidemind/copyright');

  const icons = join(root, 'build/icons');
  copy(join(icons, 'icon.svg'), 'usr/share/icons/hicolor/scalable/apps/sidemind.svg');
  for (const name of readdirSync(icons)) {
    if (!name.endsWith('.png')) continue;
    const size = basename(name, '.png');
    copy(join(icons, name), `usr/share/icons/hicolor/${size}/apps/sidemind.png`);
  }

  mkdirSync(join(stage, 'usr/bin'));
  symlinkSync('../lib/sidemind/sidemind', join(stage, 'usr/bin/sidemind'));
}

export function buildDeb(unpacked: string, suffix: string): void {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const stage = mkdtempSync(join(release, 'deb-'));
  try {
    layOutFiles(unpacked, stage);
    mkdirSync(join(stage, 'DEBIAN'));
    const kilobytes = parseInt(execFileSync('du', ['-sk', stage], { encoding: 'utf8' }));
    writeFileSync(join(stage, 'DEBIAN/control'), control(architecture, kilobytes));

    run('chmod', ['-R', 'u=rwX,go=rX', stage]);
    // Where user namespaces are restricted, as on Ubuntu 24.04, the sandbox needs its setuid helper.
    chmodSync(join(stage, 'usr/lib/sidemind/chrome-sandbox'), 0o4755);
    const file = join(release, `sidemind-${manifest.version}-linux-${architecture}${suffix}.deb`);
    run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', stage, file]);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}

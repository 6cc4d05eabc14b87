// Makes the .deb from electron-builder's unpacked app. Its own deb target downloads a tool, and
// one route that works everywhere is better tested than two.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json';
import { RUNTIME_PACKAGES } from '../setup/debian.js';
import { root, run } from '../setup/shell.js';
import { packaging, release } from './config.ts';

const METAINFO = 'app.sidemind.Sidemind.metainfo.xml';

function control(architecture: string, kilobytes: number): string {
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

export function buildDeb(unpacked: string, suffix: string): void {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const stage = mkdtempSync(join(release, 'deb-'));
  const copy = (from: string, to: string): void =>
    cpSync(from, join(stage, to), { recursive: true });
  try {
    copy(unpacked, 'usr/lib/sidemind');
    copy(join(packaging, 'linux/sidemind.desktop'), 'usr/share/applications/sidemind.desktop');
    copy(join(packaging, 'linux', METAINFO), `usr/share/metainfo/${METAINFO}`);
    copy(join(root, 'LICENSE'), 'usr/share/doc/sidemind/copyright');
    copy(join(root, 'build/icons/icon.svg'), 'usr/share/icons/hicolor/scalable/apps/sidemind.svg');
    for (const icon of readdirSync(join(root, 'build/icons')).filter((name) =>
      name.endsWith('.png'),
    )) {
      copy(
        join(root, 'build/icons', icon),
        `usr/share/icons/hicolor/${icon.replace('.png', '')}/apps/sidemind.png`,
      );
    }
    for (const folder of ['usr/bin', 'DEBIAN']) mkdirSync(join(stage, folder));
    symlinkSync('../lib/sidemind/sidemind', join(stage, 'usr/bin/sidemind'));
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

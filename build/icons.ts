// Renders icons/icon.svg in the sizes and formats each system wants. The results are committed,
// so packaging needs no image tools.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireDebianPackages } from './setup/debian.js';
import { root } from './setup/shell.js';

const folder = join(root, 'build/icons');

function png(size: number, margin = 0): Buffer {
  const [inner, page, offset] = [size - 2 * margin, size, margin].map(String) as [
    string,
    string,
    string,
  ];
  const placing = ['--page-width', page, '--page-height', page, '--left', offset, '--top', offset];
  return execFileSync('rsvg-convert', [
    '-w',
    inner,
    '-h',
    inner,
    ...placing,
    join(folder, 'icon.svg'),
  ]);
}

function ico(sizes: number[]): Buffer {
  const header = Buffer.from([0, 0, 1, 0, sizes.length, 0]);
  const images = sizes.map((size) => ({ size, data: png(size) }));
  let offset = header.length + 16 * sizes.length;
  const directory = images.map(({ size, data }) => {
    const entry = Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0, ...Buffer.alloc(8)]);
    entry.writeUInt32LE(data.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += data.length;
    return entry;
  });
  return Buffer.concat([header, ...directory, ...images.map(({ data }) => data)]);
}

function icnsBlock(type: string, data: Buffer): Buffer {
  const header = Buffer.alloc(8, type);
  header.writeUInt32BE(data.length + 8, 4);
  return Buffer.concat([header, data]);
}

/** Dock icons leave a tenth of their side empty all round. */
function icns(sizes: Record<string, number>): Buffer {
  const images = Object.entries(sizes).map(([type, size]) =>
    icnsBlock(type, png(size, Math.round(size / 10))),
  );
  return icnsBlock('icns', Buffer.concat(images));
}

requireDebianPackages(['librsvg2-bin']);
for (const size of [16, 24, 32, 48, 64, 128, 256, 512]) {
  writeFileSync(join(folder, `${size}x${size}.png`), png(size));
}
writeFileSync(join(folder, 'icon.ico'), ico([16, 24, 32, 48, 64, 256]));
writeFileSync(
  join(folder, 'icon.icns'),
  icns({ ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 }),
);

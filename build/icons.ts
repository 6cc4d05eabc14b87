// Renders icons/icon.svg in the sizes and formats each system wants. The results are committed,
// so packaging needs no image tools.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireDebianPackages } from './setup/debian.js';
import { root } from './setup/shell.js';

const folder = join(root, 'build/icons');

function png(size: number, margin = 0): Buffer {
  const inner = size - 2 * margin;
  return execFileSync('rsvg-convert', [
    `--width=${inner}`,
    `--height=${inner}`,
    `--page-width=${size}`,
    `--page-height=${size}`,
    `--left=${margin}`,
    `--top=${margin}`,
    join(folder, 'icon.svg'),
  ]);
}

/** Windows' format: a header, an entry that describes each image, and then the images. */
function ico(sizes: number[]): Buffer {
  const ENTRY_BYTES = 16;
  const header = Buffer.alloc(6);
  header.writeUInt16LE(1, 2); // An icon, not a cursor.
  header.writeUInt16LE(sizes.length, 4);

  const entries = [];
  const images = [];
  let offset = header.length + ENTRY_BYTES * sizes.length;
  for (const size of sizes) {
    const image = png(size);
    const entry = Buffer.alloc(ENTRY_BYTES);
    // The width and the height have a byte each, in which 0 means 256.
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4); // Colour planes.
    entry.writeUInt16LE(32, 6); // Bits in a pixel.
    entry.writeUInt32LE(image.length, 8);
    entry.writeUInt32LE(offset, 12);
    entries.push(entry);
    images.push(image);
    offset += image.length;
  }
  return Buffer.concat([header, ...entries, ...images]);
}

/** macOS's format is made of blocks: four letters for the type, the length, and the data. */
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

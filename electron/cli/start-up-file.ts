// Our one line in a shell's start-up file. Every other byte stays as it is.
import { appendFileSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { writeText } from '../store/text-file.ts';

const MARK = '# sidemind hook';
/** A full stop after the mark records that the line before ours had no end, and we gave it one. */
const OUR_LINE =
  /(?:\r?\n[^\n]*# sidemind hook\.\r?\n(?![^])|^[^\n]*# sidemind hook\.?\r?(?:\n|$))/gm;

/** Sets our line, or removes it. Returns whether the file changed. */
export function setHookLine(path: string, line: string | undefined): boolean {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const marked = getBOMEncoding(bytes);
  if (marked === 'utf-16be') throw new Error('it is big-endian UTF-16');
  // Latin-1 carries any bytes there and back.
  const encoding = marked === 'utf-16le' ? 'utf16le' : 'latin1';
  const start = bytes.subarray(0, marked ? (marked === 'utf-8' ? 3 : 2) : 0);
  const text = bytes.subarray(start.length).toString(encoding);
  const ours = line && (encoding === 'latin1' ? Buffer.from(line).toString('latin1') : line);
  if (ours && text.split('\n').some((each) => each.startsWith(`${ours} ${MARK}`))) return false;

  const rest = text.replace(OUR_LINE, '');
  const end = path.endsWith('.ps1') && rest.includes('\r\n') ? '\r\n' : '\n';
  const unended = rest !== '' && !rest.endsWith('\n');
  const added = ours ? `${unended ? end : ''}${ours} ${MARK}${unended ? '.' : ''}${end}` : '';
  if (rest + added === text) return false;
  // A link to a file that is not there yet is followed, not replaced.
  if (lstatSync(path, { throwIfNoEntry: false })) appendFileSync(path, '');
  writeText(path, Buffer.concat([start, Buffer.from(rest + added, encoding)]));
  return true;
}

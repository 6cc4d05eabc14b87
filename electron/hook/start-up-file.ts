// Adds or removes our one line in a shell's start-up file. Every other byte stays as it is.
import { appendFileSync, existsSync, lstatSync, readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { writeText } from '../store/text-file.ts';

const COMMENT = '# sidemind hook';
/**
 * If the file had no final newline, we add one before our line and put a full stop after the comment.
 * Removing the line then removes that newline too, provided that ours is still the last line.
 */
const LAST_LINE_WITH_ADDED_NEWLINE = String.raw`\r?\n[^\n]*${COMMENT}\.\r?\n(?![^])`;
const ANY_LINE_OF_OURS = String.raw`^[^\n]*${COMMENT}\.?\r?(?:\n|$)`;
const OUR_LINES = new RegExp(`${LAST_LINE_WITH_ADDED_NEWLINE}|${ANY_LINE_OF_OURS}`, 'gm');
/** Our line up to its comment. The group is its indentation. */
const BEFORE_COMMENT = new RegExp(String.raw`^([ \t]*)[^\n]*(?=${COMMENT}\.?\r?$)`, 'm');

const BYTE_ORDER_MARK_LENGTHS = { 'utf-8': 3, 'utf-16le': 2 };

interface StartUpFile {
  readonly byteOrderMark: Buffer;
  readonly encoding: 'utf16le' | 'latin1';
  readonly text: string;
}

function readStartUpFile(path: string): StartUpFile {
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const declared = getBOMEncoding(bytes);
  if (declared === 'utf-16be') throw new Error('it is big-endian UTF-16');
  // Reading and writing as Latin-1 keeps every byte, whatever the real encoding is.
  const encoding = declared === 'utf-16le' ? 'utf16le' : 'latin1';
  const textStart = declared ? BYTE_ORDER_MARK_LENGTHS[declared] : 0;
  return {
    byteOrderMark: bytes.subarray(0, textStart),
    encoding,
    text: bytes.subarray(textStart).toString(encoding),
  };
}

function withOurLine(text: string, line: string, path: string): string {
  // The user may have moved our line, or indented it inside an `if`, so it stays where it is.
  if (BEFORE_COMMENT.test(text))
    return text.replace(BEFORE_COMMENT, (_old, indent) => `${indent}${line} `);
  const newline = path.endsWith('.ps1') && text.includes('\r\n') ? '\r\n' : '\n';
  if (text === '' || text.endsWith('\n')) return `${text}${line} ${COMMENT}${newline}`;
  return `${text}${newline}${line} ${COMMENT}.${newline}`;
}

/** Our line, without its comment. A path in it that is not ASCII is read as UTF-8. */
export function readHookLine(path: string): string | undefined {
  const { encoding, text } = readStartUpFile(path);
  const line = BEFORE_COMMENT.exec(text)?.[0].trim();
  return line && encoding === 'latin1' ? Buffer.from(line, 'latin1').toString() : line;
}

/** Sets our line, or removes it if `line` is undefined. Returns whether the file changed. */
export function setHookLine(path: string, line: string | undefined): boolean {
  const { byteOrderMark, encoding, text } = readStartUpFile(path);
  let newText = text.replace(OUR_LINES, '');
  if (line) {
    // Our line is to be written as UTF-8, so its bytes are read as Latin-1 like the rest.
    const ours = encoding === 'latin1' ? Buffer.from(line).toString('latin1') : line;
    newText = withOurLine(text, ours, path);
  }
  if (newText === text) return false;

  // If the path is a link to a missing file, this creates that file, so that the link is not replaced.
  if (lstatSync(path, { throwIfNoEntry: false })) appendFileSync(path, '');
  writeText(path, Buffer.concat([byteOrderMark, Buffer.from(newText, encoding)]));
  return true;
}

import {
  appendFileSync,
  lstatSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { setHookLine } from '../../../../electron/hook/start-up-file.ts';
import { readText } from '../../../../electron/store/text-file.ts';
import { removeFolder, scratchFolder } from '../../../support/folders.ts';

const folder = scratchFolder();
afterAll(() => removeFolder(folder));

test.each([
  ['an ordinary file', Buffer.from('alias l=ls\n')],
  ['an empty one', Buffer.alloc(0)],
  ['one with no last line end', Buffer.from('a\nb')],
  ['Latin-1', Buffer.from('# caf\xe9\n', 'latin1')],
  ['UTF-16 with CRLF', Buffer.from('\uFEFFSet-Alias l ls\r\n', 'utf16le')],
  ['a byte-order mark alone', Buffer.from('\uFEFF')],
])(
  'in %s, twice is once, a moved Sidemind replaces its line, and removing undoes it',
  (name, bytes) => {
    const file = join(folder, `${name}.ps1`);
    writeFileSync(file, bytes);
    expect(['. /old', '. /zoë', '. /zoë'].map((line) => setHookLine(file, line))).toEqual([
      true,
      true,
      false,
    ]);
    expect(readText(file).match(/^.*# sidemind hook/gm)).toEqual(['. /zoë # sidemind hook']);
    expect([setHookLine(file, undefined), setHookLine(file, undefined)]).toEqual([true, false]);
    expect(readFileSync(file)).toEqual(bytes);
  },
);

test('a link and a mode stay as they are, and so do lines added after ours', ({ skip }) => {
  const link = join(folder, '.bashrc');
  const target = join(folder, 'dotfile');
  writeFileSync(target, 'a', { mode: 0o640 });
  try {
    symlinkSync(target, link);
  } catch (error) {
    const isForbidden = process.platform === 'win32' && error.code === 'EPERM';
    skip(isForbidden, 'Windows makes links only in Developer Mode');
    throw error;
  }
  const { mode } = statSync(target);
  setHookLine(link, '. hook');
  appendFileSync(link, 'b\n');
  setHookLine(link, undefined);
  expect([lstatSync(link).isSymbolicLink(), statSync(target).mode, readText(target)]).toEqual([
    true,
    mode,
    'a\nb\n',
  ]);
});

test('a line from an earlier release is replaced where the user has put it', () => {
  const file = join(folder, 'moved');
  writeFileSync(file, 'if true; then\n  . /old # sidemind hook\nfi\n');
  expect(setHookLine(file, ". '/$&'")).toBe(true);
  expect(readText(file)).toBe("if true; then\n  . '/$&' # sidemind hook\nfi\n");
});

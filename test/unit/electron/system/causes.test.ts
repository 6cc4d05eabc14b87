import { constants } from 'node:os';
import { expect, test } from 'vitest';
import { describeCause } from '../../../../electron/system/causes.ts';
import { causeOf, FolderNotPrivateError } from '../../../../electron/system/errors.ts';
import { inEnglish } from '../../../../shared/base/catalogue.ts';

const systemError = (code, message = 'Node’s own words') =>
  Object.assign(new Error(message), { code });

test('the window and the command give the same cause for every error', () => {
  const errors = [
    ...Object.keys(constants.errno).map((code) => systemError(code)),
    new FolderNotPrivateError('/tmp/sidemind-1000'),
    new Error('it is not a file'),
    'a thrown string',
  ];
  expect(errors.map((error) => inEnglish(describeCause(error)))).toEqual(errors.map(causeOf));
  expect(causeOf(systemError('ENOSPC'))).toBe('the disk is full');
});

test('a path in Node’s own message is cut short and made printable', () => {
  const cause = causeOf(
    systemError('ENAMETOOLONG', `name too long, open '\x1b[2J${'x'.repeat(5000)}'`),
  );
  expect(cause).toMatch(/^name too long, open '\[2Jx{1,250}…$/);
});

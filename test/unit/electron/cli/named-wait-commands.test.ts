import { afterAll, expect, test } from 'vitest';
import { readNamedWaits } from '../../../../electron/link/named-wait-files.ts';
import { privatePath } from '../../../../electron/link/address.ts';
import { storedEstimates } from '../../../support/estimates.ts';
import { removeFolder } from '../../../support/folders.ts';
import { folder, sidemind } from './built-command.ts';

const SILENT = { status: 0, stdout: '', stderr: '' };
/** Windows and macOS always have a display, so there a long wait would start the app. */
const NEVER_LONG = { SIDEMIND_AFTER: '600' };

const namedWaitsFolder = privatePath(folder, '-waits');
afterAll(() => removeFolder(namedWaitsFolder));

test('with no app, a second begin starts afresh, and end leaves nothing', () => {
  const name = '../a\nb $(c)';
  expect(sidemind(['begin', name], NEVER_LONG)).toMatchObject(SILENT);
  expect(sidemind(['begin', name], NEVER_LONG)).toMatchObject(SILENT);
  expect(sidemind(['end', 'never begun'])).toMatchObject(SILENT);
  expect(readNamedWaits(folder)).toMatchObject([{ label: '../a b $(c)', longAfterMs: 600_000 }]);
  expect(sidemind(['end', name, '--status', '7'])).toMatchObject(SILENT);
  expect(readNamedWaits(folder)).toEqual([]);
});

test('only a pass teaches an estimate, also with no app', () => {
  for (const status of ['1', '0']) {
    sidemind(['begin', 'Deploy'], NEVER_LONG);
    sidemind(['end', 'Deploy', '--status', status]);
  }
  expect(storedEstimates(folder)).toMatchObject([{ runsMs: [expect.any(Number)] }]);
});

test('time at a question is no part of the estimate', () => {
  sidemind(['begin', 'Review'], NEVER_LONG);
  expect(sidemind(['ask', 'Review'])).toMatchObject(SILENT);
  const [{ beganAt, signs }] = readNamedWaits(folder);
  sidemind(['end', 'Review']);
  const runs = storedEstimates(folder).map(({ runsMs }) => runsMs);
  expect(runs).toContainEqual([signs[0].at - beganAt]);
});

test.for([
  [['begin'], 'NAME'],
  [['begin', ' '], 'not blank'],
  [['ask', 'a', '--assistant', '0'], '--assistant takes'],
  [['end', 'a', '--status', '1.5'], '--status takes'],
])('%j is refused', ([args, cause]) => {
  expect(sidemind(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

import { expect, test, vi } from 'vitest';
import { waitUntil } from '../../../../electron/system/wait-until.ts';

test('it resolves to the first truthy value, and then checks no more', async () => {
  const values = [undefined, false, 0, 'ready', 'later'];
  expect(await waitUntil(async () => values.shift(), { everyMs: 1 })).toBe('ready');
  expect(values).toEqual(['later']);
});

test('it checks once even when there is no time', async () => {
  const condition = vi.fn(() => false);
  expect(await waitUntil(condition, { everyMs: 1, timeoutMs: 0 })).toBeUndefined();
  expect(condition).toHaveBeenCalledOnce();
});

test('it gives up at the deadline, even in the middle of a long pause', async () => {
  expect(await waitUntil(() => false, { everyMs: 3_600_000, timeoutMs: 5 })).toBeUndefined();
});

test('an error in the condition ends the wait', async () => {
  const waiting = waitUntil(() => Promise.reject(new Error('broken')), { everyMs: 1 });
  await expect(waiting).rejects.toThrow('broken');
});

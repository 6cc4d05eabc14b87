import { setTimeout as sleep } from 'node:timers/promises';

interface WaitOptions {
  /** The pause between two checks. */
  everyMs: number;
  /** Without this, the wait has no end. */
  timeoutMs?: number;
}

type Falsy = false | 0 | '' | null | undefined;
type Condition<T> = () => T | Falsy | Promise<T | Falsy>;

/**
 * Checks `condition` at once and then at intervals, for changes that no event announces.
 * Resolves to its first truthy value, or to undefined if it is still false once the time is up.
 */
export function waitUntil<T>(
  condition: Condition<T>,
  options: { everyMs: number; timeoutMs?: never },
): Promise<T>;
export function waitUntil<T>(condition: Condition<T>, options: WaitOptions): Promise<T | undefined>;
export async function waitUntil<T>(
  condition: Condition<T>,
  { everyMs, timeoutMs = Infinity }: WaitOptions,
): Promise<T | undefined> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    const leftMs = deadline - performance.now();
    if (leftMs <= 0) return undefined;
    await sleep(Math.min(everyMs, leftMs));
  }
}

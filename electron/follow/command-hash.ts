import { createHash } from 'node:crypto';

/** A command is known to the app and to the estimates by this, and never by its words. */
export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

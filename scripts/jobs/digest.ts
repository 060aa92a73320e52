import { createHash } from 'node:crypto';

/** A hash of some plain data. */
export function digestOf(data: unknown): string {
  return createHash('sha256').update(JSON.stringify(data)).digest('hex');
}

import { SpecError } from '../spec/errors.ts';
import type { Journal } from './journal.ts';

/** The most bits that a zone keeps in one field, so that V8 holds it as a small integer. */
export const FIELD_BITS = 30;

/** How many bits hold the numbers from 0 to `max`. */
export function bitsFor(max: number): number {
  if (max >= 2 ** FIELD_BITS) throw new SpecError(`A zone may take at most 2^${FIELD_BITS} values, not ${max + 1}.`);
  return 32 - Math.clz32(max);
}

/** A counter, a marker or the phase: one number from 0, in so many bits. */
export interface Scalar {
  head: number;
  readonly bits: number;
}

/** What the zones of one table share. */
export class Memory {
  /** The numbers of bags and piles that do not fit in their heads. */
  tails = new Int32Array(0);
  /** Whether any of `tails` has changed since the table last equalled its origin. */
  tailsChanged = false;
  writable = false;
  journal: Journal | undefined = undefined;

  expectWritable(): void {
    if (!this.writable) refuseWrite();
  }
}

function refuseWrite(): never {
  throw new SpecError('Only an action may change the table, but a guard, choice or claim tried to.');
}

import type { Counter, CounterOptions } from '../../spec/zones.ts';
import { Amount, Happening, type Side } from '../variables.ts';
import { type Backing, OpenZone } from './zone.ts';

export class OpenCounter extends OpenZone implements Counter {
  readonly amount: Amount;
  /** Far cheaper to track than the amount, and all that a claim of no change needs. */
  private readonly altered: Happening;

  constructor(backing: Backing, side: Side, options: CounterOptions, twin?: OpenCounter) {
    super(backing, side, options);
    this.amount = twin?.amount ?? new Amount(backing.facts, options.min ?? 0, options.max);
    this.altered = twin?.altered ?? new Happening(backing.facts);
  }

  get value(): number {
    return this.amount.value(this.side);
  }

  get change(): number {
    return this.altered.hasHappened() ? this.amount.change() : 0;
  }

  atLeast(amount: number): boolean {
    return this.amount.atLeast(this.side, amount);
  }

  set(value: number): void {
    this.expectWritable();
    this.expectWhole(value);
    if (value < this.amount.min || value > this.amount.max) this.overflow();
    this.amount.set(value);
    this.altered.note(true);
  }

  add(amount: number): void {
    this.expectWritable();
    this.expectWhole(amount);
    const { min, max } = this.amount;
    if (amount > 0 ? this.atLeast(max - amount + 1) : !this.atLeast(min - amount)) this.overflow();
    this.amount.add(amount);
    if (amount !== 0) this.altered.note(true);
  }

  subtract(amount: number): void {
    this.add(-amount);
  }

  describe(): string[] {
    return this.amount.describe().map((range) => `${this.name} is ${range}`);
  }

  private overflow(): never {
    const { amount, backing, cases } = this;
    // Read, so that what is remembered of this rule depends on whether the counter is guarded.
    amount.get();
    if (backing.guarded.has(amount)) cases.doubt(`${this.name} leaves its bounds of ${amount.min} to ${amount.max}`);
    return cases.fault();
  }
}

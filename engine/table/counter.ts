import { InputError, SpecError } from '../spec/errors.ts';
import type { Counter, CounterOptions } from '../spec/zones.ts';
import { overflow } from './faults.ts';
import type { Label } from './labels.ts';
import { bitsFor, type Memory, type Scalar } from './memory.ts';
import { DeclaredZone } from './zone.ts';

export class PackedCounter extends DeclaredZone implements Counter, Scalar {
  readonly min: number;
  readonly max: number;
  readonly start: number;
  readonly bits: number;
  head = 0;

  constructor(
    private readonly memory: Memory,
    options: CounterOptions,
  ) {
    super(options);
    this.min = options.min ?? 0;
    this.max = options.max;
    this.start = options.start ?? Math.max(0, this.min);
    if (![this.min, this.max].every(Number.isInteger) || !this.fits(this.start)) {
      throw new SpecError(`A counter from ${this.min} to ${this.max} cannot start at ${this.start}.`);
    }
    this.bits = bitsFor(this.max - this.min);
  }

  get value(): number {
    return this.head + this.min;
  }

  atLeast(amount: number): boolean {
    return this.value >= amount;
  }

  set(value: number): void {
    if (!this.fits(value))
      throw overflow(`${this.name} would be ${value}, but it counts from ${this.min} to ${this.max}.`);
    this.memory.expectWritable();
    this.head = (value - this.min) | 0;
  }

  add(amount: number): void {
    this.set(this.value + amount);
  }

  subtract(amount: number): void {
    this.set(this.value - amount);
  }

  read(): Label {
    return this.value;
  }

  write(label: Label = this.start): void {
    if (typeof label !== 'number' || !this.fits(label)) {
      throw new InputError(`${this.name} must be a whole number from ${this.min} to ${this.max}.`);
    }
    this.set(label);
  }

  private fits(value: number): boolean {
    return Number.isInteger(value) && value >= this.min && value <= this.max;
  }
}

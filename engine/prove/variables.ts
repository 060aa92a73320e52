import { type Facts, Variable } from './facts.ts';
import { bitOf, firstOf, itemsIn, type Mask } from './mask.ts';

/** Which table is read: the one that the move began on, or the one that it has made so far. */
export type Side = 'before' | 'now';

/** The bounds now, the bounds before, and the exact change between the two, which is NaN once it is lost. */
type Bounds = readonly [low: number, high: number, lowBefore: number, highBefore: number, change: number];

/** A whole number: a counter, the size of a zone, or how many of one kind a bag holds. */
export class Amount extends Variable<Bounds> {
  constructor(
    facts: Facts,
    readonly min: number,
    readonly max: number,
  ) {
    super(facts, [min, max, min, max, Number.NaN], [min, max, min, max, 0]);
  }

  low(side: Side): number {
    return this.get()[side === 'now' ? 0 : 2];
  }

  high(side: Side): number {
    return this.get()[side === 'now' ? 1 : 3];
  }

  /** Learns that it lies within these bounds, which tells of the other side too while the change is known. */
  narrow(side: Side, from: number, to: number): void {
    const [low, high, lowBefore, highBefore, change] = this.get();
    const least = Math.max(from, this.low(side));
    const most = Math.min(to, this.high(side));
    this.facts.cases.insist(least <= most);
    if (least === this.low(side) && most === this.high(side)) return;
    if (Number.isNaN(change))
      this.put(side === 'now' ? [least, most, lowBefore, highBefore, change] : [low, high, least, most, change]);
    else if (side === 'now') this.put([least, most, least - change, most - change, change]);
    else this.put([least + change, most + change, least, most, change]);
  }

  atLeast(side: Side, amount: number): boolean {
    const isSo = this.facts.cases.either(this.high(side) >= amount, !(this.low(side) >= amount));
    if (isSo) this.narrow(side, Math.ceil(amount), this.max);
    else if (!Number.isNaN(Number(amount))) this.narrow(side, this.min, Math.ceil(amount) - 1);
    return isSo;
  }

  value(side: Side): number {
    const value = this.facts.cases.split(this.low(side), this.high(side));
    this.narrow(side, value, value);
    return value;
  }

  change(): number {
    const change = this.get()[4];
    if (Number.isNaN(change)) return this.value('now') - this.value('before');
    return change;
  }

  /** Adds some amount from `least` to `most`, on those tables where the sum is in bounds. */
  add(least: number, most = least): void {
    this.narrow('now', this.min - most, this.max - least);
    const [low, high, lowBefore, highBefore, change] = this.get();
    this.put([
      Math.max(this.min, low + least),
      Math.min(this.max, high + most),
      lowBefore,
      highBefore,
      least === most ? change + least : Number.NaN,
    ]);
  }

  set(value: number): void {
    const [, , lowBefore, highBefore] = this.get();
    this.put([value, value, lowBefore, highBefore, lowBefore === highBefore ? value - lowBefore : Number.NaN]);
  }

  /** Its bounds as the move began, unless nothing is known. */
  describe(): string[] {
    const [low, high] = [this.low('before'), this.high('before')];
    if (low === this.min && high === this.max) return [];
    if (low === high) return [`${low}`];
    return [high === this.max ? `${low} or more` : low === this.min ? `at most ${high}` : `${low} to ${high}`];
  }

  override roughly(): Bounds {
    const [low, high, lowBefore, highBefore, change] = this.known;
    return change ? [low, high, lowBefore, highBefore, Number.NaN] : this.known;
  }

  protected override isWider(wide: Bounds, narrow: Bounds): boolean {
    const spans = wide[0] <= narrow[0] && narrow[1] <= wide[1] && wide[2] <= narrow[2] && narrow[3] <= wide[3];
    return spans && (Number.isNaN(wide[4]) || wide[4] === narrow[4]);
  }
}

/** What it may be now, what it may have been before, and 1 if the two are surely the same. */
type Candidates = readonly [now: Mask, before: Mask, isSame: 0 | 1];

/** One of a list of things: a marker's value, or the kind of a pile's top card. */
export class Pick extends Variable<Candidates> {
  constructor(
    facts: Facts,
    private readonly count: number,
  ) {
    super(facts, [firstOf(count), firstOf(count), 0], [firstOf(count), firstOf(count), 1]);
  }

  candidates(side: Side): Mask {
    return this.get()[side === 'now' ? 0 : 1];
  }

  narrow(side: Side, mask: Mask): void {
    const [now, before, isSame] = this.get();
    const left = this.candidates(side) & mask;
    this.facts.cases.insist(left !== 0n);
    if (left === this.candidates(side)) return;
    this.put([isSame || side === 'now' ? left : now, isSame || side === 'before' ? left : before, isSame]);
  }

  isIn(side: Side, mask: Mask): boolean {
    const candidates = this.candidates(side);
    const isSo = this.facts.cases.either((candidates & mask) !== 0n, (candidates & ~mask) !== 0n);
    this.narrow(side, isSo ? mask : ~mask);
    return isSo;
  }

  value(side: Side): number {
    const index = this.facts.cases.split(0, this.count - 1, this.candidates(side));
    this.narrow(side, bitOf(index));
    return index;
  }

  set(mask: Mask): void {
    this.put([mask, this.candidates('before'), 0]);
  }

  forget(): void {
    this.set(firstOf(this.count));
  }

  /** What it was as the move began, unless nothing is known. */
  describe(names: readonly string[]): string[] {
    const mask = this.candidates('before');
    const [possible, impossible] = [itemsIn(names, mask), itemsIn(names, ~mask)];
    if (impossible.length === 0) return [];
    return [possible.length <= impossible.length ? possible.join(' or ') : `not ${impossible.join(' or ')}`];
  }

  protected override isWider(wide: Candidates, narrow: Candidates): boolean {
    return (narrow[0] & ~wide[0]) === 0n && (narrow[1] & ~wide[1]) === 0n && wide[2] <= narrow[2];
  }
}

const NO = 0;
const PERHAPS = 1;
const YES = 2;

/** Whether something has happened in this move. */
export class Happening extends Variable<number> {
  constructor(facts: Facts) {
    super(facts, PERHAPS, NO);
  }

  note(isSure: boolean): void {
    this.put(Math.max(this.get(), isSure ? YES : PERHAPS));
  }

  hasHappened(): boolean {
    const isSo = this.facts.cases.either(this.get() !== NO, this.get() !== YES);
    this.put(isSo ? YES : NO);
    return isSo;
  }
}

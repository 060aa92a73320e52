import type { Card } from '../spec/cards.ts';
import { InputError } from '../spec/errors.ts';
import type { CardZone, Pile, ZoneOptions } from '../spec/zones.ts';
import { overflow } from './faults.ts';
import type { Label } from './labels.ts';
import { bitsFor, FIELD_BITS, type Memory } from './memory.ts';
import type { Pack } from './pack.ts';
import type { PackedPile } from './pile.ts';
import { DeclaredZone } from './zone.ts';

export const NO_SEAT = -1;

/**
 * What bags and piles share: a row of small numbers, which are counts by kind or codes by position.
 * The first few lie in the bits of `head`, which is all that a small scope needs, and the rest in the memory's tails.
 */
export abstract class PackedCardZone extends DeclaredZone implements CardZone {
  size = 0;
  head = 0;
  /** The width of one number. */
  bits = 1;
  mask = 1;
  /** Multiplying by this and shifting by 16 divides a bit's place in `head` by `bits`. */
  perBit = 0;
  /** How many of the numbers lie in `head`. */
  inHead = 0;
  /** Number `index` of the rest lies at `tailBase + index`. */
  tailBase = 0;
  hasTail = false;

  constructor(
    protected readonly memory: Memory,
    protected readonly pack: Pack,
    readonly capacity: number,
    options: ZoneOptions,
  ) {
    super(options);
  }

  /** How many numbers the row has, and the largest that one must hold. */
  abstract get shape(): { length: number; max: number };

  /** Lays the row out, once every zone is declared, and gives where the next tail may start. */
  allocate(firstTail: number): number {
    const { length, max } = this.shape;
    this.bits = Math.max(1, bitsFor(max));
    this.mask = (1 << this.bits) - 1;
    this.perBit = Math.ceil(2 ** 16 / this.bits);
    this.inHead = Math.min(length, (FIELD_BITS / this.bits) | 0);
    this.tailBase = firstTail - this.inHead;
    this.hasTail = length > this.inHead;
    return this.tailBase + length;
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  holdsAtLeast(count: number): boolean {
    return this.size >= count;
  }

  numberAt(index: number): number {
    return index < this.inHead
      ? (this.head >> (index * this.bits)) & this.mask
      : this.memory.tails[this.tailBase + index];
  }

  /** Changes a number whose present value the caller knows. A pile's places past its size count as 0. */
  changeNumber(index: number, from: number, to: number): void {
    const { memory } = this;
    memory.expectWritable();
    if (index < this.inHead) this.head ^= (from ^ to) << (index * this.bits);
    else {
      memory.tails[this.tailBase + index] = to;
      memory.tailsChanged = true;
    }
  }

  has(card: Card): boolean {
    return this.count(card) > 0;
  }

  put(card: Card): void {
    this.record(card.index, undefined, 0, this, this.accept(card.index, NO_SEAT), undefined);
  }

  shuffleInto(pile: Pile): void {
    if (pile !== (this as CardZone)) this.sendAll(pile, 'shuffled');
    (pile as PackedPile).shuffle();
  }

  write(labels: Label = []): void {
    if (!Array.isArray(labels)) throw new InputError(`${this.name} must be a list of cards.`);
    if (labels.length > this.capacity) throw new InputError(`${this.name} holds at most ${this.capacity} cards.`);
    this.fill(labels);
  }

  abstract count(card: Card): number;
  abstract some(test: (card: Card) => boolean): boolean;
  abstract take(card: Card): void;
  abstract send(card: Card, to: CardZone, how?: string): void;
  abstract sendAll(to: CardZone, how?: string): void;
  /** Whether a card that is here, or may lie unseen here, passes the test. */
  abstract mayHold(test: (card: Card) => boolean): boolean;
  /** Adds what is here to a count by code. */
  abstract tally(counts: Int32Array): void;
  abstract read(): string[];
  /** Takes in a code that came from a seat, and gives its position. */
  abstract accept(code: number, seat: number, beneath?: boolean): number;
  protected abstract fill(labels: readonly Label[]): void;

  // Errors are built out of line, to keep the common paths small enough for V8 to inline.
  protected lack(card: Card): never {
    throw overflow(`${this.name} has no ${card.name} to give.`);
  }

  protected record(
    code: number,
    from: CardZone | undefined,
    fromPosition: number,
    to: CardZone | undefined,
    toPosition: number,
    how: string | undefined,
  ): void {
    this.memory.journal?.add(this.pack.cardOf(code), from, fromPosition, to, toPosition, how);
  }
}

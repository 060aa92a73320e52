import type { Card } from '../spec/cards.ts';
import { SpecError } from '../spec/errors.ts';
import type { Handfuls, Menu, Options } from '../spec/options.ts';
import type { Bag, CardZone, ZoneOptions } from '../spec/zones.ts';
import { NO_SEAT, PackedCardZone } from './card-zone.ts';
import { overflow } from './faults.ts';
import { BagHandfuls } from './handfuls.ts';
import { NO_POSITION } from './journal.ts';
import type { Label } from './labels.ts';
import type { Memory } from './memory.ts';
import type { Pack } from './pack.ts';

export class PackedBag extends PackedCardZone implements Bag, Handfuls<Card>, Options<Card> {
  constructor(memory: Memory, pack: Pack, options: ZoneOptions) {
    super(memory, pack, pack.room, options);
  }

  get shape(): { length: number; max: number } {
    const { cards } = this.pack;
    return { length: cards.length, max: Math.max(0, ...cards.map(({ copies }) => copies)) + 1 };
  }

  get anyCard(): Options<Card> {
    return this;
  }

  /** The index of the first kind here at or after `index`. There must be one. */
  private nextKind(index: number): number {
    const rest = index < this.inHead ? this.head >> (index * this.bits) : 0;
    // The lowest set bit finds it with no loop, and so with no branch to mispredict.
    if (rest !== 0) return index + (((31 - Math.clz32(rest & -rest)) * this.perBit) >> 16);
    let next = Math.max(index, this.inHead);
    while (this.numberAt(next) === 0) next++;
    return next;
  }

  listInto(menu: Menu<Card>): void {
    for (let index = 0, left = this.size; left > 0; index++) {
      index = this.nextKind(index);
      const count = this.numberAt(index);
      menu.add(this.pack.cards[index], count);
      left -= count;
    }
  }

  handfuls(min: number, max: number): Options<readonly Card[]> {
    return new BagHandfuls(this, this.pack.cards, min, max);
  }

  count(card: Card): number {
    return this.numberAt(card.index);
  }

  some(test: (card: Card) => boolean): boolean {
    for (let index = 0, left = this.size; left > 0; left -= this.numberAt(index++)) {
      index = this.nextKind(index);
      if (test(this.pack.cards[index])) return true;
    }
    return false;
  }

  mayHold(test: (card: Card) => boolean): boolean {
    return this.some(test);
  }

  send(card: Card, to: CardZone, how?: string): void {
    this.release(card);
    const position = (to as PackedCardZone).accept(card.index, this.owner ?? NO_SEAT);
    this.record(card.index, this, NO_POSITION, to, position, how);
  }

  take(card: Card): void {
    this.release(card);
    this.record(card.index, this, NO_POSITION, undefined, NO_POSITION, undefined);
  }

  sendAll(to: CardZone, how?: string): void {
    for (let index = 0; to !== this && this.size > 0; ) {
      index = this.nextKind(index);
      this.send(this.pack.cards[index], to, how);
    }
  }

  tally(counts: Int32Array): void {
    for (let index = 0, left = this.size; left > 0; index++) {
      const count = this.numberAt(index);
      counts[index] += count;
      left -= count;
    }
  }

  read(): string[] {
    const names: string[] = [];
    for (let index = 0; names.length < this.size; index++) {
      for (let left = this.numberAt(index); left > 0; left--) names.push(this.pack.cards[index].name);
    }
    return names;
  }

  accept(code: number): number {
    if (code >= this.pack.cards.length) this.refuseUnseen();
    const count = this.numberAt(code);
    if (count === this.mask || this.size === this.capacity) this.refuseMore(code);
    this.changeNumber(code, count, count + 1);
    this.size++;
    return NO_POSITION;
  }

  release(card: Card): void {
    const count = this.numberAt(card.index);
    if (count === 0) this.lack(card);
    this.changeNumber(card.index, count, count - 1);
    this.size--;
  }

  protected fill(labels: readonly Label[]): void {
    for (const label of labels) this.accept(this.pack.named(label, this.name).index);
  }

  private refuseMore(code: number): never {
    throw overflow(`${this.name} would hold more of ${this.pack.cards[code].name} than the game has.`);
  }

  private refuseUnseen(): never {
    throw new SpecError(`An unseen card cannot go to ${this.name}: turn it up with a chance move.`);
  }
}

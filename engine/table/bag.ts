import type { Card } from '../spec/cards.ts';
import { SpecError } from '../spec/errors.ts';
import type { Handfuls, Menu, Options } from '../spec/options.ts';
import type { Bag, CardZone, ZoneOptions } from '../spec/zones.ts';
import { NO_SEAT, PackedCardZone } from './card-zone.ts';
import { overflow } from './faults.ts';
import { NO_POSITION } from './journal.ts';
import type { Label } from './labels.ts';
import type { Cell, Memory } from './memory.ts';
import type { Pack } from './pack.ts';

export class PackedBag extends PackedCardZone implements Bag, Handfuls<Card>, Options<Card> {
  readonly counts: readonly Cell[];

  constructor(memory: Memory, pack: Pack, options: ZoneOptions) {
    super(memory, pack, pack.room, options);
    this.counts = pack.cards.map(({ copies }) => memory.cell(copies + 1));
  }

  get anyCard(): Options<Card> {
    return this;
  }

  listInto(menu: Menu<Card>): void {
    const { counts } = this;
    for (let index = 0; index < counts.length; index++) {
      const count = counts[index].get();
      if (count > 0) menu.add(this.pack.cards[index], count);
    }
  }

  handfuls(min: number, max: number): Options<readonly Card[]> {
    const { cards } = this.pack;
    const extend = (menu: Menu<readonly Card[]>, handful: readonly Card[], ways: number, first: number): void => {
      if (handful.length >= min) menu.add(handful, ways);
      for (let index = first; index < cards.length; index++) {
        const held = this.counts[index].get();
        let larger = handful;
        let largerWays = ways;
        for (let taken = 1; taken <= held && larger.length < max; taken++) {
          larger = [...larger, cards[index]];
          largerWays = (largerWays * (held - taken + 1)) / taken;
          extend(menu, larger, largerWays, index + 1);
        }
      }
    };
    return { listInto: (menu) => extend(menu, [], 1, 0) };
  }

  count(card: Card): number {
    return this.counts[card.index].get();
  }

  some(test: (card: Card) => boolean): boolean {
    const { counts } = this;
    for (let index = 0; index < counts.length; index++) {
      if (counts[index].get() > 0 && test(this.pack.cards[index])) return true;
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

  sendAll(to: CardZone, how?: string): void {
    if (this.isEmpty) return;
    for (const card of this.pack.cards) {
      for (let left = this.count(card); left > 0; left--) this.send(card, to, how);
    }
  }

  tally(counts: Int32Array): void {
    if (this.isEmpty) return;
    for (let index = 0; index < this.counts.length; index++) counts[index] += this.counts[index].get();
  }

  read(): string[] {
    const names: string[] = [];
    for (const card of this.pack.cards) {
      for (let left = this.count(card); left > 0; left--) names.push(card.name);
    }
    return names;
  }

  accept(code: number): number {
    if (code >= this.counts.length)
      throw new SpecError(`An unseen card cannot go to ${this.name}: turn it up with a chance move.`);
    const cell = this.counts[code];
    if (cell.get() === cell.mask || this.size === this.capacity) {
      throw overflow(`${this.name} would hold more of ${this.pack.cards[code].name} than the game has.`);
    }
    cell.add(1);
    this.length.add(1);
    return NO_POSITION;
  }

  release(card: Card): number {
    const cell = this.counts[card.index];
    if (cell.get() === 0) throw overflow(`${this.name} has no ${card.name} to give.`);
    cell.add(-1);
    this.length.add(-1);
    return NO_POSITION;
  }

  protected fill(labels: readonly Label[]): void {
    for (const label of labels) this.accept(this.pack.named(label, this.name).index);
  }
}

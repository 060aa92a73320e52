import type { Card } from '../spec/cards.ts';
import { InputError, SpecError } from '../spec/errors.ts';
import type { Menu, Options } from '../spec/options.ts';
import type { CardZone, Pile, PileOptions } from '../spec/zones.ts';
import { PackedBag } from './bag.ts';
import { NO_SEAT, PackedCardZone } from './card-zone.ts';
import { overflow } from './faults.ts';
import type { Label } from './labels.ts';
import { bitsFor, type Memory } from './memory.ts';
import type { Pack } from './pack.ts';

/** A place holds a code. In a marked pile, which has no unseen cards, the owner's seat lies above the code. */
export class PackedPile extends PackedCardZone implements Pile, Options<Card> {
  readonly firstPlace: number;
  readonly marked: boolean;
  readonly topFirst: boolean;
  readonly pools: readonly PackedBag[];
  private readonly seatShift: number;
  private readonly codeMask: number;

  constructor(memory: Memory, pack: Pack, options: PileOptions) {
    super(memory, pack, options.capacity ?? pack.room, options);
    this.firstPlace = memory.reservePlaces(this.capacity);
    this.marked = options.marked ?? false;
    this.topFirst = options.topFirst ?? false;
    this.seatShift = this.marked ? bitsFor(Math.max(0, pack.cards.length - 1)) : 30;
    this.codeMask = 2 ** this.seatShift - 1;
    this.pools = Array.from({ length: options.shuffles ?? 0 }, () => new PackedBag(memory, pack, {}));
    pack.pools.push(...this.pools);
  }

  get placeBits(): number {
    if (this.marked) return this.seatShift + bitsFor(this.pack.seatNames.length - 1);
    return bitsFor(Math.max(0, this.pack.codeCount - 1));
  }

  get top(): Card {
    return this.cardAt(this.size - 1);
  }

  get unseen(): number {
    let unseen = 0;
    for (let position = this.size - 1; position >= 0; position--)
      if (this.codeAt(position) >= this.pack.cards.length) unseen++;
    return unseen;
  }

  get unturned(): number {
    let unturned = 0;
    for (const { counts } of this.pools)
      for (let index = 0; index < counts.length; index++) unturned += counts[index].get();
    return unturned;
  }

  get topCard(): Options<Card> {
    return this;
  }

  listInto(menu: Menu<Card>): void {
    if (this.isEmpty) return;
    const code = this.codeAt(this.size - 1);
    const pool = this.pack.poolOf(code);
    if (pool === undefined) menu.add(this.pack.cards[code], 1);
    else pool.listInto(menu);
  }

  cardAt(position: number): Card {
    this.expectCardAt(position);
    const code = this.codeAt(position);
    if (this.pack.poolOf(code))
      throw new SpecError(`A rule looked at an unseen card of ${this.name}: turn it up with a chance move.`);
    return this.pack.cards[code];
  }

  ownerAt(position: number): number {
    if (!this.marked) throw new SpecError(`${this.name} is not declared as marked, so its cards have no owners.`);
    this.expectCardAt(position);
    return this.seatAt(position);
  }

  count(card: Card): number {
    let count = 0;
    for (let position = this.size - 1; position >= 0; position--) if (this.codeAt(position) === card.index) count++;
    return count;
  }

  some(test: (card: Card) => boolean): boolean {
    const { cards } = this.pack;
    for (let position = this.size - 1; position >= 0; position--) {
      const code = this.codeAt(position);
      if (code < cards.length && test(cards[code])) return true;
    }
    return false;
  }

  mayHold(test: (card: Card) => boolean): boolean {
    for (let position = this.size - 1; position >= 0; position--) {
      const code = this.codeAt(position);
      if (this.pack.poolOf(code)?.some(test) ?? test(this.pack.cards[code])) return true;
    }
    return false;
  }

  send(card: Card, to: CardZone, how?: string): void {
    const from = this.release(card);
    this.record(card.index, this, from, to, (to as PackedCardZone).accept(card.index, this.seatAt(from)), how);
  }

  sendAt(position: number, to: CardZone, how?: string, side?: 'top' | 'bottom'): void {
    this.expectCardAt(position);
    const { memory, firstPlace } = this;
    const code = this.codeAt(position);
    const seat = this.seatAt(position);
    this.length.add(-1);
    for (let place = firstPlace + position; place < firstPlace + this.size; place++) {
      memory.setPlace(place, memory.places[place + 1]);
    }
    this.record(code, this, position, to, (to as PackedCardZone).accept(code, seat, side === 'bottom'), how);
  }

  sendAll(to: CardZone, how?: string): void {
    for (let left = this.size; left > 0; left--) this.sendAt(0, to, how);
  }

  deal(count: number, to: CardZone): void {
    for (let left = Math.min(count, this.size); left > 0; left--) this.sendAt(this.size - 1, to);
  }

  cut(count: number, to: CardZone): void {
    const position = Math.max(0, this.size - count);
    for (let left = this.size - position; left > 0; left--) this.sendAt(position, to);
  }

  turnOver(to: CardZone): void {
    this.deal(this.size, to);
  }

  /** Makes a new pool of everything here, or with a real shuffle, a new order. */
  shuffle(): void {
    if (this.pools.length === 0) throw new SpecError(`${this.name} is shuffled, so it must declare "shuffles".`);
    const { memory, pack, firstPlace, size } = this;
    const cards = this.gatherCards();
    if (pack.shuffle) {
      for (const [position, card] of pack.shuffle(cards).entries()) memory.setPlace(firstPlace + position, card.index);
      return;
    }
    if (size === 0) return;
    const pool = this.pools.find(({ isEmpty }) => isEmpty);
    if (!pool) throw overflow(`${this.name} has more shuffles in play than the ${this.pools.length} that it declares.`);
    for (const card of cards) pool.accept(card.index);
    const code = pack.cards.length + pack.pools.indexOf(pool);
    for (let position = 0; position < size; position++) memory.setPlace(firstPlace + position, code);
  }

  tally(counts: Int32Array): void {
    for (let position = this.size - 1; position >= 0; position--) counts[this.codeAt(position)]++;
  }

  read(): string[] {
    const { pack } = this;
    const names: string[] = [];
    for (let position = 0; position < this.size; position++) {
      const code = this.codeAt(position);
      const { name } = pack.poolOf(code) ?? pack.cards[code];
      names.push(this.marked ? `${name}@${pack.seatNames[this.seatAt(position)]}` : name);
    }
    return this.topFirst ? names.reverse() : names;
  }

  accept(code: number, seat: number, beneath = false): number {
    const { memory, firstPlace, size } = this;
    if (size === this.capacity) throw overflow(`${this.name} would hold more than ${size} cards.`);
    if (this.marked && (seat === NO_SEAT || this.pack.poolOf(code))) {
      throw new SpecError(`${this.name} is marked, so it takes only known cards from a seat's zone or a marked pile.`);
    }
    this.length.add(1);
    const position = beneath ? 0 : size;
    for (let place = firstPlace + size; place > firstPlace + position; place--)
      memory.setPlace(place, memory.places[place - 1]);
    memory.setPlace(firstPlace + position, this.marked ? code | (seat << this.seatShift) : code);
    return position;
  }

  protected release(card: Card): number {
    const position = this.size - 1;
    if (position < 0) throw overflow(`${this.name} has no ${card.name} to give.`);
    const code = this.codeAt(position);
    if (code !== card.index) {
      const pool = this.pack.poolOf(code);
      if (!pool) throw overflow(`${this.name} has no ${card.name} on top to give.`);
      pool.release(card);
    }
    this.length.add(-1);
    return position;
  }

  protected fill(labels: readonly Label[]): void {
    const { pack } = this;
    for (const label of (this.topFirst ? labels.toReversed() : labels).map(String)) {
      if (this.marked) {
        const seat = pack.seatNames.findIndex((name) => label.endsWith(`@${name}`));
        if (seat < 0)
          throw new InputError(`${label} in ${this.name} needs an owner, as in ${label}@${pack.seatNames[0]}.`);
        this.accept(pack.named(label.slice(0, -pack.seatNames[seat].length - 1), this.name).index, seat);
      } else {
        const pool = pack.pools.findIndex(({ name }) => name === label);
        this.accept(pool >= 0 ? pack.cards.length + pool : pack.named(label, this.name).index, NO_SEAT);
      }
    }
  }

  /** Lists every card here, and empties the pools of the unseen ones. */
  private gatherCards(): Card[] {
    const { pack } = this;
    const counts = new Int32Array(pack.codeCount);
    this.tally(counts);
    for (const [index, pool] of pack.pools.entries()) {
      const unseenHere = counts[pack.cards.length + index];
      if (unseenHere === 0) continue;
      if (unseenHere !== pool.size) {
        throw new SpecError(
          `${this.name} holds only part of an earlier shuffle: turn those cards up before shuffling again.`,
        );
      }
      pool.tally(counts);
      for (const card of pack.cards) while (pool.has(card)) pool.release(card);
    }
    return pack.cards.flatMap((card) => new Array<Card>(counts[card.index]).fill(card));
  }

  private expectCardAt(position: number): void {
    if (!(position >= 0 && position < this.size))
      throw new SpecError(`${this.name} has no card at position ${position}.`);
  }

  private codeAt(position: number): number {
    return this.memory.places[this.firstPlace + position] & this.codeMask;
  }

  private seatAt(position: number): number {
    return this.marked ? this.memory.places[this.firstPlace + position] >>> this.seatShift : (this.owner ?? NO_SEAT);
  }
}

import type { Card } from '../spec/cards.ts';
import { InputError, SpecError } from '../spec/errors.ts';
import type { Menu, Options } from '../spec/options.ts';
import type { CardZone, Pile, PileOptions, SiftOptions } from '../spec/zones.ts';
import { PackedBag } from './bag.ts';
import { NO_SEAT, PackedCardZone } from './card-zone.ts';
import { overflow } from './faults.ts';
import type { Label } from './labels.ts';
import { bitsFor, type Memory } from './memory.ts';
import type { Pack } from './pack.ts';

/** A place holds a code. In a marked pile, which has no unseen cards, the owner's seat lies above the code. */
export class PackedPile extends PackedCardZone implements Pile, Options<Card> {
  readonly marked: boolean;
  readonly topFirst: boolean;
  readonly pools: readonly PackedBag[];
  private readonly seatShift: number;
  private readonly codeMask: number;

  constructor(memory: Memory, pack: Pack, options: PileOptions) {
    super(memory, pack, options.capacity ?? pack.room, options);
    this.marked = options.marked ?? false;
    this.topFirst = options.topFirst ?? false;
    this.seatShift = this.marked ? bitsFor(Math.max(0, pack.cards.length - 1)) : 30;
    this.codeMask = (1 << this.seatShift) - 1;
    this.pools = Array.from({ length: options.shuffles ?? 0 }, () => new PackedBag(memory, pack, {}));
    pack.pools.push(...this.pools);
  }

  get shape(): { length: number; max: number } {
    const { seatNames, codeCount } = this.pack;
    const max = this.marked ? ((seatNames.length - 1) << this.seatShift) | this.codeMask : Math.max(0, codeCount - 1);
    return { length: this.capacity, max };
  }

  get top(): Card {
    return this.cardAt(this.size - 1);
  }

  topIs(test: (card: Card) => boolean): boolean {
    return this.size > 0 && test(this.top);
  }

  get unseen(): number {
    let unseen = 0;
    const lastCard = this.pack.cards.length - 1;
    for (let position = this.size - 1; position >= 0; position--) unseen += (lastCard - this.codeAt(position)) >>> 31;
    return unseen;
  }

  get unturned(): number {
    let unturned = 0;
    for (let index = 0; index < this.pools.length; index++) unturned += this.pools[index].size;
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
    return this.pack.cardOf(this.codeAt(position)) ?? this.refusePeek();
  }

  ownerAt(position: number): number {
    if (!this.marked) throw new SpecError(`${this.name} is not declared as marked, so its cards have no owners.`);
    this.expectCardAt(position);
    return this.seatOf(this.numberAt(position));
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
    const seat = this.release(card);
    this.record(card.index, this, this.size, to, (to as PackedCardZone).accept(card.index, seat, false), how);
  }

  take(card: Card): void {
    this.release(card);
    this.record(card.index, this, this.size, undefined, 0, undefined);
  }

  sendAt(position: number, to: CardZone, how?: string, side?: 'top' | 'bottom'): void {
    this.expectCardAt(position);
    for (let place = position; place < this.size - 1; place++) this.swapUp(place);
    const held = this.pop();
    const code = held & this.codeMask;
    this.record(
      code,
      this,
      position,
      to,
      (to as PackedCardZone).accept(code, this.seatOf(held), side === 'bottom'),
      how,
    );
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

  sift(placeFor: (card: Card, owner: number) => CardZone | undefined, options: SiftOptions = {}): void {
    const end = Math.min(this.size, this.size - (options.spared ?? 0));
    let position = Math.max(0, end - (options.depth ?? end));
    const places: (CardZone | undefined)[] = [];
    for (let at = position; at < end; at++)
      places.push(placeFor(this.cardAt(at), this.marked ? this.ownerAt(at) : NO_SEAT));
    for (const place of places) {
      if (place) this.sendAt(position, place, options.how);
      else position++;
    }
  }

  /** Makes a new pool of everything here, or with a real shuffle, a new order. */
  shuffle(): void {
    if (this.pools.length === 0) throw new SpecError(`${this.name} is shuffled, so it must declare "shuffles".`);
    const { pack, size } = this;
    const cards = this.gatherCards();
    while (this.size > 0) this.pop();
    if (pack.shuffle) for (const card of pack.shuffle(cards)) this.accept(card.index, NO_SEAT);
    else if (size > 0) {
      const pool = this.pools.find(({ isEmpty }) => isEmpty);
      if (!pool)
        throw overflow(`${this.name} has more shuffles in play than the ${this.pools.length} that it declares.`);
      const code = pack.cards.length + pack.pools.indexOf(pool);
      for (const card of cards) {
        pool.accept(card.index);
        this.accept(code, NO_SEAT);
      }
    }
  }

  /** What each number of a marked pile becomes when cards and seats change indices. */
  renumber(cards: Int32Array, seats: Int32Array): Int32Array {
    return Int32Array.from(
      { length: this.mask + 1 },
      (_, held) => cards[held & this.codeMask] | (seats[this.seatOf(held)] << this.seatShift),
    );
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
      names.push(this.marked ? `${name}@${pack.seatNames[this.seatOf(this.numberAt(position))]}` : name);
    }
    return this.topFirst ? names.reverse() : names;
  }

  accept(code: number, seat: number, beneath?: boolean): number {
    const { size } = this;
    if (size === this.capacity) this.refuseMore();
    this.changeNumber(size, 0, this.marked ? this.mark(code, seat) : code);
    this.size = size + 1;
    if (beneath !== true) return size;
    for (let place = size - 1; place >= 0; place--) this.swapUp(place);
    return 0;
  }

  /** Gives up the top card, which must be or may be this one, and gives the seat that it came from. */
  private release(card: Card): number {
    if (this.size === 0) this.lack(card);
    const held = this.pop();
    const code = held & this.codeMask;
    if (code !== card.index) (this.pack.poolOf(code) ?? this.lack(card)).release(card);
    return this.seatOf(held);
  }

  private pop(): number {
    const top = this.size - 1;
    const held = this.numberAt(top);
    this.changeNumber(top, held, 0);
    this.size = top;
    return held;
  }

  private swapUp(place: number): void {
    const lower = this.numberAt(place);
    const upper = this.numberAt(place + 1);
    this.changeNumber(place, lower, upper);
    this.changeNumber(place + 1, upper, lower);
  }

  private mark(code: number, seat: number): number {
    if (seat !== NO_SEAT && !this.pack.poolOf(code)) return code | (seat << this.seatShift);
    throw new SpecError(`${this.name} is marked, so it takes only known cards from a seat's zone or a marked pile.`);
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
    const cards: Card[] = [];
    for (const card of pack.cards) for (let left = counts[card.index]; left > 0; left--) cards.push(card);
    return cards;
  }

  private codeAt(position: number): number {
    return this.numberAt(position) & this.codeMask;
  }

  private seatOf(held: number): number {
    return this.marked ? held >> this.seatShift : (this.owner ?? NO_SEAT);
  }

  private expectCardAt(position: number): void {
    if (!(position >= 0 && position < this.size)) this.refusePosition(position);
  }

  private refusePosition(position: number): never {
    throw new SpecError(`${this.name} has no card at position ${position}.`);
  }

  private refusePeek(): never {
    throw new SpecError(`A rule looked at an unseen card of ${this.name}: turn it up with a chance move.`);
  }

  private refuseMore(): never {
    throw overflow(`${this.name} would hold more than ${this.capacity} cards.`);
  }
}

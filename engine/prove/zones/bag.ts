import type { Card } from '../../spec/cards.ts';
import type { Handfuls, Options } from '../../spec/options.ts';
import type { Bag, ZoneOptions } from '../../spec/zones.ts';
import { bitOf, itemsIn } from '../mask.ts';
import { Amount, type Side } from '../variables.ts';
import { OpenCardZone, type Run } from './card-zone.ts';
import type { Backing } from './zone.ts';

export class OpenBag extends OpenCardZone implements Bag, Handfuls<Card> {
  readonly counts: readonly Amount[];

  constructor(backing: Backing, side: Side, options: ZoneOptions, twin?: OpenBag) {
    super(backing, side, options, backing.room, twin);
    this.counts = twin?.counts ?? backing.cards.map(() => new Amount(backing.facts, 0, backing.room));
  }

  get anyCard(): Options<Card> {
    return this.optionsOf(() => this.anyKind());
  }

  handfuls(min: number, max: number): Options<readonly Card[]> {
    return this.optionsOf(() => {
      const handful: Card[] = [];
      for (const card of this.backing.cards) {
        const count = this.countOf(card);
        const taken = this.cases.split(
          0,
          Math.min(count.high(this.side), Math.max(0, Math.ceil(max) - handful.length)),
        );
        count.narrow(this.side, taken, count.max);
        handful.push(...new Array<Card>(taken).fill(card));
        this.amount.narrow(this.side, handful.length, this.amount.max);
      }
      return handful.length >= min ? handful : undefined;
    });
  }

  override anyKind(): Card | undefined {
    const card = super.anyKind();
    if (card) this.counts[card.index].narrow(this.side, 1, this.backing.room);
    return card;
  }

  count(card: Card): number {
    const count = this.countOf(card).value(this.side);
    this.amount.narrow(this.side, count, this.amount.max);
    return count;
  }

  has(card: Card): boolean {
    const isHere = this.countOf(card).atLeast(this.side, 1);
    if (isHere) this.amount.narrow(this.side, 1, this.amount.max);
    return isHere;
  }

  some(test: (card: Card) => boolean): boolean {
    return this.backing.cards.some((card) => this.supposing(() => test(card)) && this.has(card));
  }

  surelyHeld(): Card[] {
    return this.backing.cards.filter(({ index }) => this.counts[index].low(this.side) > 0);
  }

  override describe(): string[] {
    const held = this.surelyHeld().map(({ name }) => name);
    return [...super.describe(), ...(held.length > 0 ? [`${this.name} has ${held.join(', ')}`] : [])];
  }

  protected release(card: Card): void {
    this.countOf(card).add(-1);
    this.amount.add(-1);
  }

  protected releaseAll(): void {
    for (const count of this.counts) count.set(0);
    this.amount.set(0);
  }

  protected accept({ kinds, least, most }: Run): void {
    const cards = itemsIn(this.backing.cards, kinds);
    for (const card of cards) this.countOf(card).add(cards.length === 1 ? least : 0, most);
  }

  /** The count of one kind, brought within what the size and the kinds allow. */
  private countOf({ index }: Card): Amount {
    this.counts[index].narrow(this.side, 0, this.possibleKinds & bitOf(index) ? this.amount.high(this.side) : 0);
    return this.counts[index];
  }
}

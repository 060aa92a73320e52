import type { Card } from '../../spec/cards.ts';
import type { Options } from '../../spec/options.ts';
import type { CardZone, Pile, PileOptions, SiftOptions } from '../../spec/zones.ts';
import { NO_SEAT } from '../../table/card-zone.ts';
import { bitOf, type Mask, maskOf } from '../mask.ts';
import { Pick, type Side } from '../variables.ts';
import { OpenCardZone, type Run } from './card-zone.ts';
import type { Backing } from './zone.ts';

/** Only its two ends are remembered. Any other read may give, each time, whatever the size and the kinds allow. */
export class OpenPile extends OpenCardZone implements Pile {
  /** One past the last kind stands for an empty pile. */
  readonly topKind: Pick;
  /** It means nothing while the pile is empty. */
  private readonly bottomKind: Pick;
  private readonly shuffles: number;
  private readonly isMarked: boolean;

  constructor(backing: Backing, side: Side, options: PileOptions, twin?: OpenPile) {
    super(backing, side, options, options.capacity ?? backing.room, twin);
    this.topKind = twin?.topKind ?? new Pick(backing.facts, backing.cards.length + 1);
    this.bottomKind = twin?.bottomKind ?? new Pick(backing.facts, backing.cards.length);
    this.shuffles = options.shuffles ?? 0;
    this.isMarked = options.marked ?? false;
  }

  get top(): Card {
    this.expectCardAt(0);
    this.topKind.narrow(this.side, this.possibleKinds);
    return this.backing.cards[this.topKind.value(this.side)];
  }

  get unseen(): number {
    return this.cases.split(0, this.amount.high(this.side));
  }

  get unturned(): number {
    return this.cases.split(0, this.shuffles * this.backing.room);
  }

  // Naming an outcome does not turn the card up, so nothing is learned of the top.
  get topCard(): Options<Card> {
    return this.optionsOf(() => this.anyKind());
  }

  topIs(test: (card: Card) => boolean): boolean {
    const passing = maskOf(this.backing.cards, (card) => this.supposing(() => test(card)));
    const none = this.amount.low(this.side) === 0 ? bitOf(this.backing.cards.length) : 0n;
    this.topKind.narrow(this.side, this.possibleKinds | none);
    const isSo = this.topKind.isIn(this.side, passing);
    if (isSo) this.amount.narrow(this.side, 1, this.amount.max);
    return isSo;
  }

  cardAt(position: number): Card {
    const { cards } = this.backing;
    this.expectCardAt(position);
    const index = this.cases.split(0, cards.length - 1, this.kindsAt(position));
    if (this.isTop(position)) this.topKind.narrow(this.side, bitOf(index));
    if (position === 0) this.bottomKind.narrow(this.side, bitOf(index));
    return cards[index];
  }

  ownerAt(position: number): number {
    this.expectCardAt(position);
    return this.cases.split(0, this.backing.seatCount - 1);
  }

  count(card: Card): number {
    const count = this.cases.split(0, this.possibleKinds & bitOf(card.index) ? this.amount.high(this.side) : 0);
    this.amount.narrow(this.side, count, this.amount.max);
    return count;
  }

  has(card: Card): boolean {
    return this.hasOneOf(bitOf(card.index));
  }

  some(test: (card: Card) => boolean): boolean {
    return this.hasOneOf(maskOf(this.backing.cards, (card) => this.supposing(() => test(card))));
  }

  surelyHeld(): Card[] {
    return [];
  }

  sendAt(position: number, to: CardZone, how?: string, side?: 'top' | 'bottom'): void {
    this.expectWritable();
    this.expectCardAt(position);
    const run = { kinds: this.kindsAt(position), least: 1, most: 1 };
    this.shrink(1);
    if (position === 0) this.bottomKind.forget();
    this.pass(run, to, how, side === 'bottom');
  }

  deal(count: number, to: CardZone): void {
    this.expectOther(to);
    const wanted = Math.max(0, Math.min(count, this.amount.max));
    this.expectWhole(wanted);
    const moved = this.holdsAtLeast(wanted) ? wanted : this.size;
    const run = { kinds: this.possibleKinds, least: moved, most: moved };
    if (moved > 0) this.shrink(moved);
    if (moved > 0 && this.amount.low('now') === 1 && this.isTop(0)) this.topKind.set(this.bottomKind.candidates('now'));
    this.pass(run, to, undefined);
  }

  cut(count: number, to: CardZone): void {
    this.deal(count, to);
  }

  turnOver(to: CardZone): void {
    this.sendAll(to);
  }

  sift(placeFor: (card: Card, owner: number) => CardZone | undefined, options: SiftOptions = {}): void {
    const { cards, seatCount, diary } = this.backing;
    const { spared = 0, depth = this.amount.max, how } = options;
    const owners = this.isMarked ? [...Array(seatCount).keys()] : [NO_SEAT];
    const kindsByPlace = new Map<CardZone, Mask>();
    for (const card of cards) {
      for (const owner of owners) {
        const place = this.supposing(() => placeFor(card, owner));
        if (place) kindsByPlace.set(place, (kindsByPlace.get(place) ?? 0n) | bitOf(card.index));
      }
    }
    const most = Math.max(0, Math.min(depth, this.amount.high('now') - spared));
    this.expectWhole(most);
    for (const [place, kinds] of kindsByPlace) {
      this.expectOther(place);
      const run = { kinds: kinds & this.possibleKinds, least: 0, most };
      this.shrink(0, most);
      this.bottomKind.forget();
      this.pass(run, place, how);
      // The cards leave in the pile's order, and not place by place.
      diary.forgetOrder();
    }
  }

  shuffle(): void {
    this.expectWritable();
    this.topKind.forget();
    this.bottomKind.forget();
  }

  override describe(): string[] {
    const names = [...this.backing.cards.map(({ name }) => name), 'missing'];
    return [...super.describe(), ...this.topKind.describe(names).map((words) => `the top of ${this.name} is ${words}`)];
  }

  protected release(): void {
    this.shrink(1);
  }

  protected releaseAll(): void {
    this.amount.set(0);
    this.topKind.forget();
  }

  protected accept({ kinds, least }: Run, isBeneath: boolean): void {
    if (least > 0 && !isBeneath) this.topKind.set(kinds);
    else this.topKind.forget();
    if (least > 0 && (isBeneath || this.amount.high('now') === 0)) this.bottomKind.set(kinds);
    else if (isBeneath || this.amount.low('now') === 0) this.bottomKind.forget();
  }

  private shrink(least: number, most = least): void {
    this.amount.add(-most, -least);
    this.topKind.forget();
  }

  private hasOneOf(kinds: Mask): boolean {
    const isHere = this.cases.either((this.possibleKinds & kinds) !== 0n, true);
    if (isHere) this.amount.narrow(this.side, 1, this.amount.max);
    return isHere;
  }

  private expectCardAt(position: number): void {
    this.expectWhole(position);
    if (position < 0 || !this.holdsAtLeast(position + 1)) this.cases.fault();
  }

  private isTop(position: number): boolean {
    return this.amount.high(this.side) === position + 1;
  }

  private kindsAt(position: number): Mask {
    const kinds = position === 0 ? this.possibleKinds & this.bottomKind.candidates(this.side) : this.possibleKinds;
    return this.isTop(position) ? kinds & this.topKind.candidates(this.side) : kinds;
  }
}

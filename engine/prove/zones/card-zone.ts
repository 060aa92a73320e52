import type { Card } from '../../spec/cards.ts';
import type { Options } from '../../spec/options.ts';
import type { CardZone, Pile, ZoneOptions } from '../../spec/zones.ts';
import { Variable } from '../facts.ts';
import { bitOf, firstOf, type Mask } from '../mask.ts';
import { Amount, Happening, type Side } from '../variables.ts';
import type { OpenPile } from './pile.ts';
import { type Backing, OpenZone } from './zone.ts';

/** From `least` to `most` cards that move together, each of one of these kinds. */
export interface Run {
  readonly kinds: Mask;
  readonly least: number;
  readonly most: number;
  /** The rule named the card, so it is not an unseen one. */
  readonly isNamed?: boolean;
}

function runOf(card: Card): Run {
  return { kinds: bitOf(card.index), least: 1, most: 1, isNamed: true };
}

/** What open bags and piles share. */
export abstract class OpenCardZone extends OpenZone implements CardZone {
  readonly amount: Amount;
  /** Every kind that may be here, seen or unseen. An assumed `every` claim narrows what it is as a move begins. */
  readonly kinds: Variable<Mask>;
  readonly gained: Happening;
  readonly lost: Happening;

  constructor(backing: Backing, side: Side, options: ZoneOptions, capacity: number, twin: OpenCardZone | undefined) {
    super(backing, side, options);
    const { facts, cards } = backing;
    this.amount = twin?.amount ?? new Amount(facts, 0, capacity);
    this.kinds = twin?.kinds ?? new Variable(facts, firstOf(cards.length));
    this.gained = new Happening(facts);
    this.lost = new Happening(facts);
  }

  get size(): number {
    return this.amount.value(this.side);
  }

  get isEmpty(): boolean {
    return !this.holdsAtLeast(1);
  }

  get change(): number {
    return this.amount.change();
  }

  get possibleKinds(): Mask {
    if (this.amount.high(this.side) === 0) return 0n;
    const now = this.kinds.get();
    return this.side === 'now' ? now : this.kinds.initial;
  }

  holdsAtLeast(count: number): boolean {
    return this.amount.atLeast(this.side, count);
  }

  send(card: Card, to: CardZone, how?: string): void {
    this.expectWritable();
    this.cases.insist((this.possibleKinds & bitOf(card.index)) !== 0n);
    this.release(card);
    this.pass(runOf(card), to, how);
  }

  sendAll(to: CardZone, how?: string): void {
    this.expectOther(to);
    const run = { kinds: this.possibleKinds, least: this.amount.low('now'), most: this.amount.high('now') };
    if (run.most > 0) this.releaseAll();
    this.pass(run, to, how);
  }

  shuffleInto(pile: Pile): void {
    if (pile !== (this as CardZone)) this.sendAll(pile, 'shuffled');
    (pile as OpenPile).shuffle();
  }

  take(card: Card): void {
    this.expectWritable();
    this.release(card);
    this.backing.diary.addSurplus(card, -1);
    this.backing.diary.record(runOf(card), this, undefined, undefined);
  }

  put(card: Card): void {
    this.receive(runOf(card), false);
    this.backing.diary.addSurplus(card, 1);
    this.backing.diary.record(runOf(card), undefined, this, undefined);
  }

  /** Splits on each kind that is here or may lie unseen here. Gives undefined where the zone is empty. */
  anyKind(): Card | undefined {
    const { cards } = this.backing;
    return this.isEmpty ? undefined : cards[this.cases.split(0, cards.length - 1, this.possibleKinds)];
  }

  describe(): string[] {
    return this.amount.describe().map((range) => `${this.name} ${range === '0' ? 'is empty' : `holds ${range}`}`);
  }

  abstract count(card: Card): number;
  abstract has(card: Card): boolean;
  abstract some(test: (card: Card) => boolean): boolean;
  /** The kinds of which the current case knows one to be here. */
  abstract surelyHeld(): Card[];
  protected abstract release(card: Card): void;
  protected abstract releaseAll(): void;
  /** Called before the size and the kinds take the run in. */
  protected abstract accept(run: Run, isBeneath: boolean): void;

  /** Puts down cards that have left this zone. */
  protected pass(run: Run, to: CardZone, how: string | undefined, isBeneath = false): void {
    (to as OpenCardZone).receive(run, isBeneath);
    this.backing.diary.record(run, this, to as OpenCardZone, how);
  }

  /** Options that list one entry in each case. The cases between them cover every entry. */
  protected optionsOf<Value>(anyEntry: () => Value | undefined): Options<Value> {
    return {
      listInto: (menu) => {
        if (!this.backing.lock.isListing) this.cases.doubt(`a rule lists the options of ${this.name} itself`);
        const entry = anyEntry();
        if (entry !== undefined) menu.add(entry, 1);
      },
    };
  }

  protected expectOther(to: CardZone): void {
    this.expectWritable();
    if (to === this) this.cases.doubt(`several cards move from ${this.name} onto itself`);
  }

  /** Tries a rule's test on a card that may not be here. */
  protected supposing<Answer>(test: () => Answer): Answer | undefined {
    const { lock } = this.backing;
    const { writable } = lock;
    lock.writable = false;
    const answer = this.cases.supposing(test);
    lock.writable = writable;
    return answer;
  }

  private receive(run: Run, isBeneath: boolean): void {
    this.expectWritable();
    if (run.most === 0) return;
    this.accept(run, isBeneath);
    this.kinds.put(this.possibleKinds | run.kinds);
    this.amount.add(run.least, run.most);
  }
}

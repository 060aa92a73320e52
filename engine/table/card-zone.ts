import type { Card } from '../spec/cards.ts';
import { InputError } from '../spec/errors.ts';
import type { CardZone, Pile, ZoneOptions } from '../spec/zones.ts';
import type { Label } from './labels.ts';
import type { Cell, Memory } from './memory.ts';
import type { Pack } from './pack.ts';
import type { PackedPile } from './pile.ts';
import { DeclaredZone } from './zone.ts';

export const NO_SEAT = -1;

/** What bags and piles share. */
export abstract class PackedCardZone extends DeclaredZone implements CardZone {
  readonly length: Cell;

  constructor(
    protected readonly memory: Memory,
    protected readonly pack: Pack,
    readonly capacity: number,
    options: ZoneOptions,
  ) {
    super(options);
    this.length = memory.cell(capacity);
  }

  get size(): number {
    return this.length.get();
  }

  get isEmpty(): boolean {
    return this.length.get() === 0;
  }

  holdsAtLeast(count: number): boolean {
    return this.length.get() >= count;
  }

  has(card: Card): boolean {
    return this.count(card) > 0;
  }

  take(card: Card): void {
    const position = this.release(card);
    this.record(card.index, this, position, undefined, 0, undefined);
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
  abstract send(card: Card, to: CardZone, how?: string): void;
  abstract sendAll(to: CardZone, how?: string): void;
  /** Whether a card that is here, or may lie unseen here, passes the test. */
  abstract mayHold(test: (card: Card) => boolean): boolean;
  /** Adds what is here to a count by code. */
  abstract tally(counts: Int32Array): void;
  abstract read(): string[];
  /** Takes in a code that came from a seat, and gives its position. */
  abstract accept(code: number, seat: number, beneath?: boolean): number;
  /** Gives up a card, and gives the position that it had. */
  protected abstract release(card: Card): number;
  protected abstract fill(labels: readonly Label[]): void;

  protected record(
    code: number,
    from: CardZone | undefined,
    fromPosition: number,
    to: CardZone | undefined,
    toPosition: number,
    how: string | undefined,
  ): void {
    const { journal } = this.memory;
    if (journal === undefined) return;
    const { cards } = this.pack;
    journal.entries.push({
      card: code < cards.length ? cards[code] : undefined,
      from,
      to,
      how,
      fromPosition,
      toPosition,
    });
  }
}

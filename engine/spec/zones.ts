import type { Card } from './cards.ts';

/** Who may look at a zone. How many cards a zone holds is always public. */
export type Visibility = 'all' | 'owner' | 'nobody';

export interface ZoneOptions {
  /** `nobody` unless stated, so that a new zone starts hidden. A function may consult a ruling. */
  readonly seenBy?: Visibility | (() => Visibility);
  /** It is a note that the spec keeps, and no part of a real table, so two rule sets never differ in it alone. */
  readonly bookkeeping?: boolean;
}

export interface Zone {
  /** Its place in the table's declaration, such as `P1.book`. */
  readonly name: string;
  /** The index of the seat that it belongs to, if any. */
  readonly owner: number | undefined;
}

/** Anywhere that cards lie. `how` labels a transfer for step claims and narration. */
export interface CardZone<C extends Card = Card> extends Zone {
  readonly size: number;
  readonly isEmpty: boolean;
  holdsAtLeast(count: number): boolean;
  /** How many are known to be here. An unseen place counts as no card. */
  count(card: C): number;
  has(card: C): boolean;
  /** Whether a card that is known to be here passes the test. */
  some(test: (card: C) => boolean): boolean;
  /** Moves one card onto `to`. From a pile it must be the top card, or one that an unseen top could be. */
  send(card: C, to: CardZone<C>, how?: string): void;
  /** Moves every card onto `to`. A pile keeps its order. */
  sendAll(to: CardZone<C>, how?: string): void;
  /** Shuffles every card here, with any that `pile` holds, into `pile`. */
  shuffleInto(pile: Pile<C>): void;
  /** Takes a card off the table. Prefer `send`: alone, this loses the card. */
  take(card: C): void;
  /** Brings a card from nowhere. Prefer `send`: alone, this doubles the card. */
  put(card: C): void;
}

/** Cards in no order, such as a hand. */
export interface Bag<C extends Card = Card> extends CardZone<C> {}

/** Cards in order. Positions count from 0 at the bottom. Reading an unseen place is a spec error. */
export interface Pile<C extends Card = Card> extends CardZone<C> {
  readonly top: C;
  /** Whether it has a top card that passes the test. To a proof this is two cases, where `top` is one for each kind. */
  topIs(test: (card: C) => boolean): boolean;
  /** How many of its places are unseen. */
  readonly unseen: number;
  /** How many cards of its shuffles have not been turned up, wherever they now lie. */
  readonly unturned: number;
  cardAt(position: number): C;
  /** In a pile declared `marked`, the index of the seat that the card came from. */
  ownerAt(position: number): number;
  /** Moves one card out of the pile, onto or beneath `to`, which may be this pile. */
  sendAt(position: number, to: CardZone<C>, how?: string, side?: 'top' | 'bottom'): void;
  /** Deals up to `count` cards from the top, one by one, which reverses their order. */
  deal(count: number, to: CardZone<C>): void;
  /** Lifts up to `count` cards from the top as a block, which keeps their order. */
  cut(count: number, to: CardZone<C>): void;
  /** Turns the whole pile over onto `to`. */
  turnOver(to: CardZone<C>): void;
  /**
   * Sends each of some cards where `placeFor` says, or leaves it if that is nowhere. Every place is decided first,
   * and then the lowest card leaves first. `owner` is as in `ownerAt`, or -1 in a pile that is not marked.
   */
  sift(placeFor: (card: C, owner: number) => CardZone<C> | undefined, options?: SiftOptions): void;
}

export interface SiftOptions {
  /** How many cards at the top are left alone. By default, none. */
  readonly spared?: number;
  /** How many of the cards beneath those are sifted. By default, all. */
  readonly depth?: number;
  readonly how?: string;
}

export interface PileOptions extends ZoneOptions {
  /** The most it may hold. By default, every card in the game. */
  readonly capacity?: number;
  /** How many of its shuffles may have unseen cards about at once. A deck that is shuffled needs 1. */
  readonly shuffles?: number;
  /** Each card here remembers the seat from whose zone it came. */
  readonly marked?: boolean;
  /** Lists it from the top in files and reports, as suits a draw pile. */
  readonly topFirst?: boolean;
}

/** A whole number within bounds. Leaving them is a violation. */
export interface Counter extends Zone {
  readonly value: number;
  atLeast(amount: number): boolean;
  set(value: number): void;
  add(amount: number): void;
  subtract(amount: number): void;
}

export interface CounterOptions extends ZoneOptions {
  readonly min?: number;
  readonly max: number;
  readonly start?: number;
}

/** One of a fixed list of things, starting as the first: whose turn it is, say. */
export interface Marker<Value> extends Zone {
  readonly value: Value;
  is(value: Value): boolean;
  set(value: Value): void;
}

/** The kinds of zone that a table is declared from. */
export interface ZoneMaker<C extends Card = Card> {
  bag(options?: ZoneOptions): Bag<C>;
  pile(options?: PileOptions): Pile<C>;
  counter(options: CounterOptions): Counter;
  /** Each value is a text, number, boolean, null or something with a `name`. */
  marker<const Value>(values: readonly Value[], options?: ZoneOptions): Marker<Value>;
}

/** Brings every copy of these cards into a zone, as when the box is opened. */
export function putAll<C extends Card>(cards: readonly C[], zone: CardZone<C>): void {
  for (const card of cards) for (let copy = 0; copy < card.copies; copy++) zone.put(card);
}
